//! What every command shares: the global options, reading operands, the clock and the output.

use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use exactgon::{Geometry, Lines, Outline, Point};

use crate::answer::{Answer, Body};
use crate::failure::{Failure, Outcome};
use crate::tell;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// Write the result to FILE
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use at most N threads; the result is the same for any N
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print the time spent on geometry to standard error, as JSON
    #[arg(long, global = true)]
    stats: bool,
}

pub struct Context {
    options: Options,
    spent: Duration,
}

/// One operand, as read.
pub struct Input {
    pub name: String,
    pub geometry: Geometry,
}

impl Input {
    /// `take` applied to the geometry, for a command that works in the xy plane.
    pub fn flat<T>(self, take: impl FnOnce(Geometry) -> exactgon::Result<T>) -> Outcome<T> {
        if self.geometry.has_z() || self.geometry.had_m() {
            tell(format_args!(
                "note: {}: dropped Z or M; this command works in the xy plane",
                self.name
            ));
        }
        take(self.geometry).map_err(|error| Failure::within(&self.name, &error))
    }

    pub fn outline(self) -> Outcome<Outline> {
        self.flat(Geometry::into_outline)
    }

    pub fn lines(self) -> Outcome<Lines> {
        self.flat(Geometry::into_lines)
    }

    pub fn points(self) -> Outcome<Vec<Point>> {
        self.flat(Geometry::into_points)
    }
}

impl Context {
    pub fn new(options: Options) -> Outcome<Self> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = options.threads.map_or(cores, |threads| threads.get().min(cores));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().map_err(|error| Failure(format!("cannot start threads: {error}")))?;
        Ok(Self { options, spent: Duration::ZERO })
    }

    /// Reads a file, standard input for `-`, or WKT text.
    pub fn read(&mut self, operand: &str) -> Outcome<Input> {
        let (name, text) = self.read_text(operand)?;
        let geometry = text.unwrap_or_default().parse();
        Ok(Input { geometry: geometry.map_err(|error| Failure::within(&name, &error))?, name })
    }

    /// The operand's name, and its text if it is WKT. Any other format is left unread, for `read`.
    pub fn read_text(&mut self, operand: &str) -> Outcome<(String, Option<String>)> {
        let is_text = !std::path::Path::new(operand).exists()
            && (operand.contains('(') || operand.to_ascii_uppercase().ends_with("EMPTY"));
        let (name, text) = match operand {
            "-" => ("<stdin>", io::read_to_string(io::stdin())),
            _ if is_text => ("<argument>", Ok(operand.to_owned())),
            _ => (operand, std::fs::read_to_string(operand)),
        };
        let text = text.map_err(|error| Failure(format!("{name}: {error}")))?;
        Ok((name.to_owned(), Some(text)))
    }

    /// Runs `work` on the clock of `--stats`.
    pub fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.spent += start.elapsed();
        result
    }

    pub fn deliver(self, answer: Answer) -> Outcome<ExitCode> {
        if self.options.stats {
            tell(serde_json::json!({ "seconds": self.spent.as_secs_f64() }));
        }
        let write = |sink: &mut dyn Write| {
            let mut sink = BufWriter::new(sink);
            match &answer.body {
                Body::Geometries(all) => all.iter().try_for_each(|one| writeln!(sink, "{one}")),
                Body::Report(report) => writeln!(sink, "{report}"),
                Body::Wkt(text) => writeln!(sink, "{text}"),
            }?;
            sink.flush()
        };
        let written = match &self.options.output {
            Some(path) => std::fs::File::create(path).and_then(|mut file| write(&mut file)),
            None => write(&mut io::stdout().lock()),
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure(format!("cannot write the result: {error}")))
            }
            _ => Ok(ExitCode::from(answer.status)),
        }
    }
}
