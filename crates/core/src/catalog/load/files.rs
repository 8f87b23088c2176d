//! Finding and reading the files that campaigns name.

use serde::Deserialize;

use super::report::Report;
use crate::catalog::codes;
use crate::catalog::kind::Kind;
use crate::catalog::limits::{MAX_DATA_BYTES, MAX_FILES, MAX_INDEX_BYTES, MAX_PATH_BYTES};
use crate::catalog::names::NameMap;
use crate::catalog::store::{FileId, Place, Sources};
use crate::catalog::text::{decode, quote, trim};
use crate::{Diagnostic, Result};

/// Gives the bytes at a path, `None` if there is no such file, or why it can't be read.
pub type ReadFile<'r> = dyn FnMut(&str) -> std::result::Result<Option<Vec<u8>>, String> + 'r;

/// PCGen's two other data folders, as paths from the data root. Each defaults to the data root itself.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Roots {
    /// Where `&/` paths lead.
    #[serde(default)]
    pub vendor: Option<String>,
    /// Where `$/` paths lead.
    #[serde(default)]
    pub homebrew: Option<String>,
}

/// What a listed file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Ages,
    Campaign,
    Categories,
    Facts,
    Feats,
    Objects(Kind),
}

impl Content {
    pub fn of(tag: &str) -> Option<Content> {
        match tag {
            "BIOSET" => Some(Content::Ages),
            "PCC" => Some(Content::Campaign),
            "ABILITYCATEGORY" => Some(Content::Categories),
            "DATACONTROL" => Some(Content::Facts),
            "FEAT" => Some(Content::Feats),
            _ => Kind::from_tag(tag).map(Content::Objects),
        }
    }
}

/// A path that stays within one of the roots.
#[derive(Clone, Debug, Default)]
pub struct Path {
    /// From the data root, with `/` between folders.
    pub full: String,
    /// How much of it is the root.
    root_length: usize,
}

impl Path {
    fn root(folder: Option<&str>) -> Path {
        let mut full = folder.unwrap_or_default().replace('\\', "/");
        if !full.is_empty() && !full.ends_with('/') {
            full.push('/');
        }
        Path { root_length: full.len(), full }
    }

    /// Follows `relative` from this file's folder. `None` if it leaves the root.
    fn sibling(&self, relative: &str) -> Option<Path> {
        let (root, own) = self.full.split_at(self.root_length);
        let mut segments = Vec::new();
        for segment in own.rsplit_once('/').unwrap_or_default().0.split('/').chain(relative.split('/')) {
            match segment {
                "" | "." => {}
                ".." => _ = segments.pop()?,
                _ => segments.push(segment),
            }
        }
        Some(Path { full: [root, &segments.join("/")].concat(), root_length: self.root_length })
    }
}

pub struct Files<'r> {
    read: &'r mut ReadFile<'r>,
    system: Option<&'r mut ReadFile<'r>>,
    roots: &'r Roots,
    /// What came of each path that was tried.
    tried: NameMap<Outcome>,
    /// What is left of the limits on all files, and on campaign and category files.
    bytes_left: [usize; 2],
    pub sources: Sources,
    pub report: Report,
}

#[derive(Clone, Copy, Default)]
enum Outcome {
    Read(FileId),
    #[default]
    Absent,
    Reported,
}

impl<'r> Files<'r> {
    pub fn new(
        read: &'r mut ReadFile<'r>,
        system: Option<&'r mut ReadFile<'r>>,
        roots: &'r Roots,
        sources: Sources,
    ) -> Self {
        Files {
            read,
            system,
            roots,
            tried: NameMap::exact(),
            bytes_left: [MAX_DATA_BYTES, MAX_INDEX_BYTES],
            sources,
            report: Report::new(),
        }
    }

    /// The files that a path may mean when the campaign at `from` writes it, best first.
    pub fn resolve(&self, written: &str, from: &Path) -> Result<Vec<Path>> {
        let path = trim(written).replace('\\', "/");
        let (vendor, homebrew) = (self.roots.vendor.as_deref(), self.roots.homebrew.as_deref());
        let in_data = path.strip_prefix("data/").or(path.strip_prefix("/data/")).filter(|_| !from.full.is_empty());
        let (bases, relative) = match (path.as_bytes(), in_data) {
            (_, Some(relative)) => (vec![Path::default()], relative),
            ([b'@', ..], _) => (vec![Path::default()], &path[1..]),
            ([b'&', b'/', ..], _) => (vec![Path::root(vendor)], &path[1..]),
            ([b'$', b'/', ..], _) => (vec![Path::root(homebrew)], &path[1..]),
            ([b'*', b'/', ..], _) => {
                let others = [homebrew, vendor].into_iter().filter(Option::is_some);
                (others.chain([None]).map(Path::root).collect(), &path[1..])
            }
            ([b'/', ..] | [_, b':', ..], _) => (Vec::new(), ""),
            _ => (vec![from.clone()], &path[..]),
        };
        let paths: Vec<Path> = bases.iter().filter_map(|base| base.sibling(relative)).collect();
        if paths.is_empty() {
            let message = format!("the path {} leads outside the data", quote(written));
            return Err(Diagnostic::error(codes::PATH_OUTSIDE_ROOT, message).hint("Write it from the data root."));
        }
        if paths.iter().any(|path| path.full.len() > MAX_PATH_BYTES) {
            let message = format!("the path {} is longer than {MAX_PATH_BYTES} bytes", quote(written));
            return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
        }
        Ok(paths)
    }

    /// Reads the first of `paths` that exists. A failure is reported the first time only.
    pub fn open<'p>(
        &mut self,
        paths: &'p [Path],
        content: Content,
        listed_at: Option<Place>,
    ) -> Option<(FileId, &'p Path)> {
        for (position, path) in paths.iter().enumerate() {
            let outcome = match self.tried.get(&path.full) {
                Some(outcome) => Ok(*outcome),
                None => self.read(&path.full, Some(content)),
            };
            let outcome = match outcome {
                // Choosing does without the stages of life, so many a copy of the data has none. A build says so.
                Ok(Outcome::Absent) if position + 1 == paths.len() && content != Content::Ages => {
                    Err(Diagnostic::error(codes::MISSING_FILE, format!("the file `{}` is missing", path.full)))
                }
                other => other,
            };
            let outcome = outcome.unwrap_or_else(|mut diagnostic| {
                diagnostic.file = Some(path.full.clone());
                self.complain(diagnostic, listed_at);
                Outcome::Reported
            });
            *self.tried.entry(&path.full) = outcome;
            match outcome {
                Outcome::Read(file) => return Some((file, path)),
                Outcome::Reported => return None,
                Outcome::Absent => {}
            }
        }
        None
    }

    pub fn has_system(&self) -> bool {
        self.system.is_some()
    }

    /// Reads a file of a game mode, if there is one.
    pub fn open_system(&mut self, mode: &str, name: &str) -> Option<FileId> {
        if !self.has_system() || mode.contains(['/', '\\', ':']) || mode.starts_with('.') {
            return None;
        }
        let path = format!("gameModes/{mode}/{name}");
        // It counts among the files of the load, under a name that no path of the data can have.
        self.tried.entry(&format!("/{path}"));
        match self.read(&path, None) {
            Ok(Outcome::Read(file)) => return Some(file),
            Ok(_) => {}
            Err(problem) => self.complain(problem, None),
        }
        None
    }

    pub fn complain(&mut self, diagnostic: Box<Diagnostic>, place: Option<Place>) {
        match place {
            Some(place) => self.report.add_at(&self.sources, place, diagnostic),
            None => self.report.add(*diagnostic),
        }
    }

    /// A file with no `content` is one of the system folder.
    fn read(&mut self, path: &str, content: Option<Content>) -> Result<Outcome> {
        let past_limit = |limit: usize, unit: &str| {
            Diagnostic::error(
                codes::CATALOG_LIMIT,
                format!("`{path}` is left out: a load takes {limit} {unit} at most"),
            )
        };
        if self.tried.values.len() >= MAX_FILES {
            return Err(past_limit(MAX_FILES, "files"));
        }
        let unreadable = |why| Diagnostic::error(codes::UNREADABLE_FILE, format!("`{path}` can't be read: {why}"));
        let reader = self.system.as_mut().filter(|_| content.is_none()).unwrap_or(&mut self.read);
        let Some(bytes) = reader(path).map_err(unreadable)? else { return Ok(Outcome::Absent) };
        let index_bytes =
            if matches!(content, Some(Content::Campaign | Content::Categories) | None) { bytes.len() } else { 0 };
        self.bytes_left = [
            self.bytes_left[0].checked_sub(bytes.len()).ok_or_else(|| past_limit(MAX_DATA_BYTES, "bytes"))?,
            self.bytes_left[1]
                .checked_sub(index_bytes)
                .ok_or_else(|| past_limit(MAX_INDEX_BYTES, "bytes of campaigns and categories"))?,
        ];
        let (text, amiss) = decode(bytes);
        let file = self.sources.add(path.into(), text);
        if let Some(message) = amiss.filter(|_| !matches!(content, Some(Content::Ages) | None)) {
            let warning = Diagnostic::warning(codes::FILE_ENCODING, message).hint("Save it as plain UTF-8.");
            self.complain(warning, Some(self.sources.place(file, &self.sources.file(file)[..0])));
        }
        Ok(Outcome::Read(file))
    }
}
