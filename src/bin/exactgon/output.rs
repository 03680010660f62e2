//! Where results go. A file is replaced in one step, and only by a whole result.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::progress;

pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// Output that is written; for a file, to one beside it, which is deleted unless it is committed.
#[must_use]
pub struct Written(Option<(NamedTempFile, PathBuf)>);

/// Writes to the path, or to standard output if there is none.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut Sink<'_>) -> io::Result<()>,
) -> Outcome<Written> {
    let pour = |out: &mut dyn Write| {
        let mut sink = BufWriter::with_capacity(1 << 16, out);
        content(&mut sink).and_then(|()| sink.flush())
    };
    let path = path.filter(|&path| path.as_os_str() != "-" && path.as_os_str() != "/dev/stdout");
    let written = match path {
        None => pour(&mut io::stdout().lock()).map(|()| None),
        // A device or a pipe cannot be replaced.
        Some(path) if path.exists() && !path.is_file() => {
            File::create(path).and_then(|mut device| pour(&mut device)).map(|()| None)
        }
        Some(path) => progress::during("writing", || write_beside(path, pour)).map(Some),
    };
    match written {
        Ok(pending) => Ok(Written(pending)),
        // A reader such as `head` has had all it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Written(None)),
        Err(error) => Err(cannot_write(path.unwrap_or("the result".as_ref()), &error)),
    }
}

fn write_beside(
    path: &Path,
    pour: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<(NamedTempFile, PathBuf)> {
    // Behind a link it is the file that is replaced, and the link stays.
    let target = resolve(path)?;
    let folder = target.parent().unwrap_or(&target);
    let mut builder = tempfile::Builder::new();
    let mut file = builder.prefix(".exactgon").make_in(folder, |path| File::create_new(path))?;
    if target.exists() {
        // A rename would not ask whether the old file may be written.
        let old = File::options().append(true).open(&target)?;
        file.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    pour(file.as_file_mut())?;
    file.as_file().sync_all()?;
    Ok((file, target))
}

/// The one name of a file, which need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        Ok(folder.join(path.file_name().unwrap_or_default()))
    })
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    resolve(a).is_ok_and(|a| resolve(b).is_ok_and(|b| a == b))
}

impl Written {
    pub fn commit(self) -> Outcome<()> {
        let Some((file, target)) = self.0 else { return Ok(()) };
        file.persist(&target).map(drop).map_err(|failed| cannot_write(&target, &failed.error))
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure(format!("cannot write {}: {error}", path.display()))
}
