//! Where results go. A file is replaced in one step, and only by a whole result.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::failure::{Failure, Outcome};
use crate::progress;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// Output that is written; for a file, to one that has no name until it is committed.
#[must_use]
pub struct Written(Option<(AtomicWriteFile, PathBuf)>);

/// What a path leads to.
enum Target {
    StandardOutput,
    /// A device, a pipe, or a file that the caller has opened for us. None can be replaced.
    Stream(PathBuf),
    /// The one name of a file, which need not exist yet.
    File(PathBuf),
}

/// Writes to the path, or to standard output if there is none.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut Sink<'_>) -> io::Result<()>,
) -> Outcome<Written> {
    let pour = |out: &mut dyn Write| {
        let mut sink = BufWriter::with_capacity(1 << 16, out);
        content(&mut sink).and_then(|()| sink.flush())
    };
    let written =
        path.map_or(Ok(Target::StandardOutput), Target::of).and_then(|target| match target {
            Target::StandardOutput => pour(&mut standard_output()?).map(|()| None),
            Target::Stream(path) => {
                pour(&mut File::options().append(true).open(path)?).map(|()| None)
            }
            Target::File(path) => progress::during("writing", || {
                // A rename would not ask whether the old file may be written.
                if path.exists() {
                    File::options().append(true).open(&path)?;
                }
                let mut file = AtomicWriteFile::open(&path)?;
                pour(&mut file).map(|()| Some((file, path)))
            }),
        });
    match written {
        Ok(pending) => Ok(Written(pending)),
        // A reader such as `head` has had all it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Written(None)),
        Err(error) => Err(cannot_write(path.unwrap_or("the result".as_ref()), &error)),
    }
}

/// `io::stdout` would report success where the descriptor is not open for writing.
#[cfg(unix)]
fn standard_output() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<impl Write> {
    Ok(io::stdout())
}

impl Target {
    /// Follows links by hand: the last may lead to a file that is yet to be made, and one on the way may
    /// stand for an open descriptor.
    fn of(path: &Path) -> io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::StandardOutput);
        }
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let is_last = |name: &&std::ffi::OsStr| {
                path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
            };
            let name = path.file_name().filter(is_last).ok_or(ErrorKind::IsADirectory)?;
            let folder = fs::canonicalize(std::path::absolute(&path)?.parent().unwrap_or(&path))?;
            let here = folder.join(name);
            if folder == Path::new("/dev/fd")
                || (folder.starts_with("/proc") && folder.ends_with("fd"))
            {
                let is_ours =
                    name == "1" && fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == folder);
                return Ok(if is_ours { Self::StandardOutput } else { Self::Stream(here) });
            }
            match fs::read_link(&here) {
                Ok(next) => path = folder.join(next),
                Err(_) if here.exists() && !here.is_file() => return Ok(Self::Stream(here)),
                Err(_) => return Ok(Self::File(here)),
            }
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((Target::of(a), Target::of(b)), (Ok(Target::File(a)), Ok(Target::File(b))) if a == b)
}

impl Written {
    pub fn commit(self) -> Outcome<()> {
        let Some((file, path)) = self.0 else { return Ok(()) };
        file.commit().map_err(|error| cannot_write(&path, &error))
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure(format!("cannot write {}: {error}", path.display()))
}
