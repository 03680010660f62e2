//! How every call runs: without the interpreter's lock, and with errors as `exactgon.Error`.

use std::fmt::Debug;
use std::sync::{Mutex, OnceLock, PoisonError};

use exactgon::Place;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pyo3::import_exception!(exactgon._errors, Error);

/// An error before it meets the interpreter.
pub(crate) struct Failure {
    kind: String,
    reason: String,
    place: Box<Whereabouts>,
}

/// The fields of `exactgon.Place`.
#[derive(Default, IntoPyObject)]
struct Whereabouts {
    item: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    point: Option<(f64, f64)>,
    vertex: Option<usize>,
    edge: Option<usize>,
}

pub(crate) type Outcome<T> = Result<T, Failure>;

impl Failure {
    pub(crate) fn new(kind: &str, reason: impl ToString) -> Self {
        Self { kind: kind.to_owned(), reason: reason.to_string(), place: Box::default() }
    }

    /// Says which element of an array, or which operand, is at fault.
    pub(crate) fn in_item(mut self, item: usize) -> Self {
        self.place.item = Some(item);
        self
    }
}

impl From<exactgon::Error> for Failure {
    fn from(error: exactgon::Error) -> Self {
        let mut failure = Self::new(&name_of(error.kind()), error.reason());
        let place = &mut failure.place;
        match error.place() {
            Some(Place::Text { line, column }) => {
                (place.line, place.column) = (Some(line), Some(column))
            }
            Some(Place::Point(point)) => place.point = Some(point.into()),
            Some(Place::Vertex(vertex)) => place.vertex = Some(vertex),
            Some(Place::Edge(edge)) => place.edge = Some(edge),
            Some(_) => failure.reason = error.to_string(),
            None => {}
        }
        failure
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        Error::new_err((failure.kind, failure.reason, *failure.place))
    }
}

/// A variant's name in snake case, as Python spells choices.
pub(crate) fn name_of(variant: impl Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub(crate) fn choose<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> Outcome<T> {
    let found = choices.iter().find(|(own, _)| *own == name);
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|(own, _)| own));
        Failure::new("argument", format!("the {what} must be one of {names:?}, not {name:?}"))
    })
}

/// Does the work while other Python threads run.
pub(crate) fn run<T: Send>(py: Python<'_>, work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
    let pool = pool_after_fork()?;
    py.detach(|| match pool {
        Some(pool) => pool.install(work),
        None => work(),
    })
}

/// A forked process, as `multiprocessing` makes, inherits rayon's pool without its threads, and would
/// wait for them forever. So it gets a pool of its own. The caller holds the interpreter's lock, so
/// no fork comes while the mutex is held.
fn pool_after_fork() -> Outcome<Option<&'static ThreadPool>> {
    static FIRST_PROCESS: OnceLock<u32> = OnceLock::new();
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let process = std::process::id();
    if *FIRST_PROCESS.get_or_init(|| process) == process {
        return Ok(None);
    }
    let mut kept = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.is_none_or(|(owner, _)| owner != process) {
        let pool = ThreadPoolBuilder::new().build().map_err(|error| Failure::new("io", error))?;
        *kept = Some((process, Box::leak(Box::new(pool))));
    }
    Ok(kept.map(|(_, pool)| pool))
}
