//! Reports in JSON. Long lists are made item by item as they are written, and so take no memory.

use std::io::{self, Write};

use serde_json::Value;

use crate::output::Sink;

type Writer = Box<dyn Fn(&mut Sink<'_>) -> io::Result<()>>;

/// One JSON object, with its fields in the order added.
#[derive(Default)]
pub struct Report {
    fields: Vec<(String, Writer)>,
}

impl Report {
    pub fn with(self, name: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        self.streamed(name, move |out| item(out, &value))
    }

    /// Adds a field whose value `write` makes, as with [`list`] or [`values`].
    pub fn streamed(
        mut self,
        name: &str,
        write: impl Fn(&mut Sink<'_>) -> io::Result<()> + 'static,
    ) -> Self {
        self.fields.push((name.to_owned(), Box::new(write)));
        self
    }

    /// Writes the object as one line.
    pub fn write(&self, out: &mut Sink<'_>) -> io::Result<()> {
        self.write_with(&Self::default(), out)
    }

    /// Writes one object with these fields, and then those of another.
    pub fn write_with(&self, other: &Self, out: &mut Sink<'_>) -> io::Result<()> {
        enclosed(out, *b"{}", self.fields.iter().chain(&other.fields), |out, (name, write)| {
            write!(out, "{}:", Value::from(name.as_str()))?;
            write(out)
        })?;
        writeln!(out)
    }
}

/// The fields of an object.
impl From<Value> for Report {
    fn from(object: Value) -> Self {
        let Value::Object(fields) = object else { unreachable!("a report is an object") };
        fields.into_iter().fold(Self::default(), |report, (name, value)| report.with(&name, value))
    }
}

/// Writes an array, each item by `write`.
pub fn list<T>(
    out: &mut Sink<'_>,
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(&mut Sink<'_>, T) -> io::Result<()>,
) -> io::Result<()> {
    enclosed(out, *b"[]", items, write)
}

/// Writes an array of values.
pub fn values(
    out: &mut Sink<'_>,
    items: impl IntoIterator<Item = impl Into<Value>>,
) -> io::Result<()> {
    list(out, items, |out, value| item(out, &value.into()))
}

fn item(out: &mut Sink<'_>, value: &Value) -> io::Result<()> {
    Ok(serde_json::to_writer(out, value)?)
}

fn enclosed<T>(
    out: &mut Sink<'_>,
    [open, close]: [u8; 2],
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Sink<'_>, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(&[open])?;
    for (index, item) in items.into_iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    out.write_all(&[close])
}
