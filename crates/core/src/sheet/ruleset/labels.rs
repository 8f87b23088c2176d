//! Labels, and their translations.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Translations {
    /// By the language's tag in its usual form: the tag as it was written, and each label's translation.
    languages: IndexMap<String, (String, FxHashMap<String, String>)>,
}

impl Translations {
    pub fn add(&mut self, locale: &str, labels: Vec<(String, String)>) {
        let language = self.languages.entry(usual(locale)).or_insert_with(|| (locale.to_owned(), FxHashMap::default()));
        language.1.extend(labels);
    }

    pub fn locales(&self) -> Vec<String> {
        self.languages.values().map(|(locale, _)| locale.clone()).collect()
    }

    /// What puts labels into a language. For `de-AT` it tries that, then `de`, and else leaves the label as it is.
    pub fn translator<'a>(&'a self, locale: &str) -> impl Fn(&str) -> String + 'a {
        let locale = usual(locale);
        let fits = |tag: &str| locale.strip_prefix(tag).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
        let mut fitting: Vec<_> = self.languages.iter().filter(|(tag, _)| fits(tag)).collect();
        fitting.sort_by_key(|(tag, _)| std::cmp::Reverse(tag.len()));
        move |label| {
            fitting.iter().find_map(|(_, (_, labels))| labels.get(label)).map_or(label, |found| found).to_owned()
        }
    }
}

fn usual(locale: &str) -> String {
    locale.trim().to_ascii_lowercase().replace('_', "-")
}

/// The label of something that has none: `hit_points` is "Hit points".
pub fn label_of(name: &str) -> String {
    let spaced = name.replace(['_', '-'], " ");
    let mut rest = spaced.trim().chars();
    rest.next().map_or_else(|| name.to_owned(), |first| first.to_uppercase().chain(rest).collect())
}
