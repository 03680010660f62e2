//! What every command shares: the global options, reading operands, the clock and the output.

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use exactgon::{Drawing, Format, Geometry, ReadOptions};

use crate::answer::{Answer, Body};
use crate::failure::{Failure, Outcome};
pub use crate::input::Input;
use crate::input::Operand;
use crate::{output, plot, progress, tell, tell_idle};

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// Write the result to FILE, in the format of its extension
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Read files and standard input in this format, whatever their extension
    #[arg(long = "from", global = true, value_name = "FORMAT", ignore_case = true, value_parser = format())]
    input_format: Option<Format>,
    /// Write geometry in this format
    #[arg(long = "to", global = true, value_name = "FORMAT", ignore_case = true, value_parser = format())]
    output_format: Option<Format>,
    /// Flatten the curves of SVG and DXF to within T [default: at most 1/1000 of the radius]
    #[arg(long, global = true, value_name = "T", value_parser = positive, allow_hyphen_values = true)]
    curve_tolerance: Option<f64>,
    /// Read only this layer of a DXF file; may be repeated
    #[arg(long = "layer", global = true, value_name = "NAME")]
    layers: Vec<String>,
    /// Draw the inputs, with the result over them, in an SVG file
    #[arg(long, global = true, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Use at most N threads; the result is the same for any N
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print the time spent on geometry to standard error, as JSON
    #[arg(long, global = true)]
    stats: bool,
}

fn format() -> impl TypedValueParser<Value = Format> {
    let geojson = PossibleValue::new("geojson").alias("json");
    let names = PossibleValuesParser::new(["wkt".into(), geojson, "svg".into(), "dxf".into()]);
    names.try_map(|name| Format::of(Path::new("name").with_extension(name)).ok_or("no format"))
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or("expected a positive number, such as 0.01")
}

pub struct Context {
    options: Options,
    reading: ReadOptions,
    spent: Duration,
    has_read_stdin: bool,
    has_read_dxf: bool,
    has_read_svg: bool,
    replaces_input: bool,
    /// The millimetres in a unit, from the first operand that tells.
    unit: Option<f64>,
    /// The operands and their names, if there is to be a plot.
    inputs: Vec<(String, Geometry)>,
}

impl Context {
    /// With `raw_rings` the command has a fill rule of its own for the rings of drawings.
    pub fn new(options: Options, raw_rings: bool) -> Outcome<Self> {
        if let Some(plot) = &options.plot {
            if Format::of(plot) != Some(Format::Svg) {
                return Err(Failure(format!("--plot writes SVG; {plot:?} must end in .svg")));
            }
            if options.output.as_ref().is_some_and(|output| output::is_same_file(output, plot)) {
                return Err(Failure("--plot and --output name the same file".into()));
            }
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = options.threads.map_or(cores, |threads| threads.get().min(cores));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().map_err(|error| Failure(format!("cannot start threads: {error}")))?;
        let reading =
            options.layers.iter().fold(ReadOptions::new().raw_rings(raw_rings), ReadOptions::layer);
        let reading =
            options.curve_tolerance.into_iter().fold(reading, ReadOptions::curve_tolerance);
        Ok(Self {
            options,
            reading,
            spent: Duration::ZERO,
            has_read_stdin: false,
            has_read_dxf: false,
            has_read_svg: false,
            replaces_input: false,
            unit: None,
            inputs: Vec::new(),
        })
    }

    /// Reads a file, standard input for `-`, or WKT text.
    pub fn read(&mut self, operand: &str) -> Outcome<Input> {
        let operand = Operand::new(operand);
        let (name, format) = (operand.name(), operand.format(self.options.input_format));
        let bytes = self.take_bytes(operand)?;
        let drawing = progress::during("reading", || Drawing::read(bytes, format, &self.reading));
        let drawing = drawing.map_err(|error| Failure::within(name, &error))?;
        drawing.notes().iter().for_each(|note| tell(format_args!("note: {name}: {note}")));
        if let Some(unit) = drawing.unit()
            && let first = *self.unit.get_or_insert(unit)
            && first != unit
        {
            tell(format_args!("note: {name}: a unit is {unit} mm, not {first}; none is converted"));
        }
        let strokes = drawing.paths().cloned();
        let geometry = drawing.into_geometries().remove(0);
        self.has_read_dxf |= format == Format::Dxf;
        self.has_read_svg |= format == Format::Svg;
        if self.options.plot.is_some() {
            self.inputs.push((name.to_owned(), geometry.clone()));
        }
        Ok(Input { name: name.to_owned(), geometry, strokes })
    }

    /// The operand's name, and its text if it is WKT. Any other format is left unread, for `read`.
    #[cfg_attr(not(feature = "rational"), allow(dead_code))]
    pub fn read_text(&mut self, operand: &str) -> Outcome<(String, Option<String>)> {
        let operand = Operand::new(operand);
        let name = operand.name().to_owned();
        if operand.format(self.options.input_format) != Format::Wkt {
            return Ok((name, None));
        }
        let text = encoding_rs::UTF_8.decode(&self.take_bytes(operand)?).0.into_owned();
        if self.options.plot.is_some() {
            match text.parse() {
                Ok(geometry) => self.inputs.push((name.clone(), geometry)),
                Err(_) => tell(format_args!("note: {name}: left out of the plot")),
            }
        }
        Ok((name, Some(text)))
    }

    fn take_bytes(&mut self, operand: Operand<'_>) -> Outcome<Vec<u8>> {
        if operand == Operand::StandardInput && std::mem::replace(&mut self.has_read_stdin, true) {
            return Err(Failure("standard input can be only one of the operands".into()));
        }
        let is_operand = |path: &Option<PathBuf>| matches!((operand, path), (Operand::File(file), Some(path)) if output::is_same_file(path, file.as_ref()));
        if is_operand(&self.options.plot) {
            return Err(Failure(format!("--plot would overwrite the input {}", operand.name())));
        }
        self.replaces_input |= is_operand(&self.options.output);
        operand.bytes()
    }

    /// Runs `work` on the clock of `--stats`.
    pub fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        progress::during("working", || {
            let start = Instant::now();
            let result = work();
            self.spent += start.elapsed();
            result
        })
    }

    pub fn deliver(self, answer: Answer) -> Outcome<ExitCode> {
        let format = self.format_for(&answer.body)?;
        if !self.has_read_dxf && !self.options.layers.is_empty() {
            tell_idle("--layer", "no operand is DXF");
        }
        if !(self.has_read_dxf || self.has_read_svg) && self.options.curve_tolerance.is_some() {
            tell_idle("--curve-tolerance", "no operand is SVG or DXF");
        }
        if self.options.stats {
            tell(serde_json::json!({ "seconds": self.spent.as_secs_f64() }));
        }
        let plot =
            self.options.plot.as_deref().map(|path| {
                output::write(Some(path), |out| plot::write(&self.inputs, &answer, out))
            });
        let plot = plot.transpose()?;
        let result = output::write(self.options.output.as_deref(), |out| match answer.body {
            Body::Geometries(all) => {
                Ok(Drawing::new(all).with_unit(self.unit).write(format, out)?)
            }
            Body::Report(report) => report.write(out),
            Body::Wkt(text) => writeln!(out, "{text}"),
        })?;
        plot.into_iter().chain([result]).try_for_each(output::Written::commit)?;
        Ok(ExitCode::from(answer.status))
    }

    /// The format that was asked for, if it can hold the result.
    fn format_for(&self, body: &Body) -> Outcome<Format> {
        let output = self.options.output.as_deref();
        let asked = self.options.output_format.or(output.and_then(Format::of));
        let (format, extension) = (asked.unwrap_or(Format::Wkt), output.and_then(Path::extension));
        match (body, format) {
            (Body::Report(_), Format::Svg | Format::Dxf) => Err(Failure(
                "the result is a report in JSON, not geometry; --plot FILE.svg draws it".into(),
            )),
            (Body::Report(_), _) if self.replaces_input => Err(Failure(
                "the result is a report, and would replace the geometry of an input".into(),
            )),
            (Body::Wkt(_), _) if format != Format::Wkt => {
                Err(Failure("only WKT can hold fractions".into()))
            }
            (Body::Geometries(all), Format::Svg) if all.iter().any(Geometry::has_z) => {
                tell("note: dropped Z, which SVG cannot hold");
                Ok(format)
            }
            (Body::Geometries(_), Format::Dxf) => {
                if let Some(unit) = self.unit.filter(|&unit| !format.can_state_unit(unit)) {
                    tell(format_args!(
                        "note: DXF cannot say that a unit is {unit} mm; `exactgon transform --scale {unit}` gives mm"
                    ));
                }
                Ok(format)
            }
            (Body::Geometries(_) | Body::Wkt(_), _)
                if asked.is_none() && extension.is_some_and(|extension| extension != "txt") =>
            {
                tell("note: wrote WKT; the formats are .wkt, .geojson, .svg and .dxf");
                Ok(format)
            }
            _ => Ok(format),
        }
    }
}
