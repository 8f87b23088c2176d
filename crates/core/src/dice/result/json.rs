//! What a stored result is read from.

/// A JSON value that can be read in any order. Each method gives `None` where the value is of another type.
pub trait Json: Sized {
    /// A field of an object, unless it is absent or `null`.
    fn field(&self, key: &'static str) -> Option<Self>;
    /// The fields of an object.
    fn entries(&self) -> Option<Vec<(String, Self)>>;
    /// The length of an array.
    fn length(&self) -> Option<usize>;
    /// An element of an array.
    fn element(&self, index: usize) -> Option<Self>;
    /// A number.
    fn number(&self) -> Option<f64>;
    /// A boolean.
    fn boolean(&self) -> Option<bool>;
    /// A string.
    fn text(&self) -> Option<String>;

    /// A number that is the same wherever one object is met, for data that can hold an object twice.
    fn identity(&self) -> Option<u32> {
        None
    }
}

impl Json for &serde_json::Value {
    fn field(&self, key: &'static str) -> Option<Self> {
        self.get(key).filter(|value| !value.is_null())
    }

    fn entries(&self) -> Option<Vec<(String, Self)>> {
        Some(self.as_object()?.iter().map(|(key, value)| (key.clone(), value)).collect())
    }

    fn length(&self) -> Option<usize> {
        self.as_array().map(Vec::len)
    }

    fn element(&self, index: usize) -> Option<Self> {
        self.get(index)
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn text(&self) -> Option<String> {
        self.as_str().map(String::from)
    }
}
