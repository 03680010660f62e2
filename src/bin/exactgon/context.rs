//! What every command shares: reading operands, the clock, and whether the result may have arcs.

use std::cell::RefCell;
use std::num::NonZero;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use exactgon::{
    AnyRegion, CurvedLines, CurvedRegion, Drawing, Fill, Format, Geometry, Length, Lines, Origins,
    OutputFile, PartKind, ReadOptions, Region, Shape,
};

use crate::answer::{Answer, Body};
use crate::failure::{Failure, Outcome};
use crate::input::{Flattening, Input};
use crate::operand::{Operand, Origin};
use crate::options::Options;
use crate::plot::Picture;
use crate::progress;
use crate::tell::{note, tell};

/// What is remembered of an operand once a command has taken its geometry.
pub struct Record {
    pub name: String,
    /// Its features without their shapes, with its unit and reference system.
    pub blank: Drawing,
    pub format: Format,
    pub has_curves: bool,
    pub is_sketch: bool,
    pub is_partial: bool,
    /// Whether the result is to be written over it.
    pub is_replaced: bool,
    /// Its geometry, if there is to be a plot.
    pub picture: Option<Picture>,
}

/// The state of `--each`, under which a command runs again and again.
#[derive(Default)]
struct Rounds {
    /// The features of the first operand that are still to come, the next one last.
    features: Vec<Input>,
    /// The other operands, which are read only once.
    others: Vec<Input>,
    /// How many operands this round has read.
    taken: usize,
}

pub struct Context {
    pub options: Options,
    pub records: Vec<Record>,
    pub spent: Duration,
    /// Whether the command bridges gaps itself, in any format.
    pub takes_gap: bool,
    reading: ReadOptions,
    flattening: Flattening,
    has_read_stdin: bool,
    rounds: Rounds,
    /// The layers and colours of what this round has viewed.
    origins: Rc<RefCell<Origins>>,
}

impl Context {
    /// With `raw_rings` the command has a fill rule of its own for the rings of drawings.
    pub fn new(options: Options, raw_rings: bool) -> Outcome<Self> {
        options.check()?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = options.threads.map_or(cores, |threads| threads.get().min(cores));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().map_err(|error| Failure(format!("cannot start threads: {error}")))?;
        let reading = options.reading().raw_rings(raw_rings);
        Ok(Self {
            options,
            records: Vec::new(),
            spent: Duration::ZERO,
            takes_gap: false,
            reading,
            flattening: Flattening { tolerance: None, raw_rings },
            has_read_stdin: false,
            rounds: Rounds::default(),
            origins: Rc::default(),
        })
    }

    /// Runs a command once, or with `--each` once for each feature of the operand that it reads first.
    pub fn run(
        &mut self,
        mut command: impl FnMut(&mut Self) -> Outcome<Answer>,
    ) -> Outcome<Vec<Answer>> {
        let mut answers = Vec::new();
        while answers.is_empty() || !self.rounds.features.is_empty() {
            self.rounds.taken = 0;
            let answer = command(self)?;
            answers.push(Answer { origins: self.origins.take(), ..answer });
        }
        Ok(answers)
    }

    /// Reads a file, standard input for `-`, or WKT text.
    pub fn read(&mut self, operand: &str) -> Outcome<Input> {
        if !self.options.each {
            return self.load(operand);
        }
        self.rounds.taken += 1;
        if self.rounds.taken > self.records.len() {
            let input = self.load(operand)?;
            match self.rounds.taken {
                1 if input.drawing.features().len() < 2 => return Ok(input),
                1 => {
                    if input.drawing.is_sketch() {
                        note(
                            &input.name,
                            "--each takes each layer as a part by itself, so a ring on one layer is no hole in another",
                        );
                    }
                    self.rounds.features = Vec::from_iter(input.split()).into_iter().rev().collect()
                }
                _ => self.rounds.others.push(Input { origins: None, ..input }),
            }
        }
        Ok(match self.rounds.taken {
            1 => self.rounds.features.pop().expect("a round starts only while there are features"),
            taken => self.rounds.others[taken - 2].clone(),
        })
    }

    fn load(&mut self, argument: &str) -> Outcome<Input> {
        let operand = Operand::new(argument);
        let (name, format) = (operand.name().to_owned(), operand.format(self.options.input_format));
        let mut reading = match operand.layers {
            Some(own) => own.split(',').fold(self.reading.clone(), ReadOptions::layer),
            None => self.options.layers.iter().fold(self.reading.clone(), ReadOptions::layer),
        };
        reading = self
            .records
            .iter()
            .find_map(|one| one.blank.unit())
            .into_iter()
            .fold(reading, ReadOptions::unit);
        let bytes = self.take_bytes(operand)?;
        let drawing = progress::during("reading", || Drawing::read(bytes, format, &reading));
        let drawing = drawing.map_err(|error| Failure::within(&name, &error))?;
        drawing.notes().iter().for_each(|text| note(&name, text));
        if operand.layers.is_some()
            && format != Format::Dxf
            && drawing.features().iter().all(|one| one.layer().is_none())
        {
            return Err(Failure(format!("{name}: it has no layers to choose from")));
        }
        self.record(operand, format, &drawing)?;
        self.flattening.tolerance =
            self.optional_length("curve tolerance", self.options.curve_tolerance)?;
        Ok(Input {
            name,
            drawing,
            flattening: self.flattening,
            is_replaced: is_at(operand, &self.options.output),
            origins: Some(self.origins.clone()),
            writes_drawing: self.options.writes_drawing(),
        })
    }

    fn record(&mut self, operand: Operand<'_>, format: Format, drawing: &Drawing) -> Outcome<()> {
        let refuse = |error| Failure::within(operand.name(), &error);
        if let Some((first, own)) =
            self.records.iter().find_map(|one| one.blank.crs()).zip(drawing.crs())
        {
            first.require_same(own).map_err(refuse)?;
        }
        let picture = self.options.plot.as_ref().map(|_| Picture::of(drawing));
        self.records.push(Record {
            name: operand.name().to_owned(),
            blank: drawing.with_features(
                drawing.features().iter().map(|one| one.with_shape(Geometry::new())),
            ),
            format,
            has_curves: drawing.is_sketch() || drawing.has_arcs(),
            is_sketch: drawing.is_sketch(),
            is_partial: drawing.is_partial(),
            is_replaced: is_at(operand, &self.options.output),
            picture: picture.transpose().map_err(refuse)?,
        });
        Ok(())
    }

    /// The operand's name, and its text if it is WKT. Any other format is left unread, for `read`.
    #[cfg(feature = "rational")]
    pub fn read_text(&mut self, operand: &str) -> Outcome<(String, Option<String>)> {
        let operand = Operand::new(operand);
        let name = operand.name().to_owned();
        if operand.format(self.options.input_format) != Format::Wkt || operand.layers.is_some() {
            return Ok((name, None));
        }
        let text = encoding_rs::UTF_8.decode(&self.take_bytes(operand)?).0.into_owned();
        // Fractions are no WKT that a drawing can hold.
        let drawing = Drawing::read(&text, Format::Wkt, &self.reading);
        if drawing.is_err() && self.options.plot.is_some() {
            note(&name, "left out of the plot");
        }
        self.record(operand, Format::Wkt, &drawing.unwrap_or_default())?;
        Ok((name, Some(text)))
    }

    /// An operand that a command has parsed for itself.
    #[cfg(feature = "rational")]
    pub fn input(&self, name: String, drawing: Drawing) -> Input {
        Input {
            name,
            drawing,
            flattening: self.flattening,
            is_replaced: false,
            origins: None,
            writes_drawing: false,
        }
    }

    fn take_bytes(&mut self, operand: Operand<'_>) -> Outcome<Vec<u8>> {
        if operand.origin == Origin::StandardInput
            && std::mem::replace(&mut self.has_read_stdin, true)
        {
            return Err(Failure("standard input can be only one of the operands".into()));
        }
        if is_at(operand, &self.options.plot) {
            return Err(Failure(format!("--plot would overwrite the input {}", operand.name())));
        }
        operand.bytes()
    }

    /// From now on, reads ellipses and splines to within this tolerance, unless the user gave one.
    pub fn read_splines_within(&mut self, tolerance: Length) {
        self.reading = std::mem::take(&mut self.reading).spline_tolerance(tolerance);
    }

    /// From now on, reads them as arcs or as chords, whatever the output keeps. A command that flattens
    /// arcs would otherwise err twice.
    pub fn read_splines_as_arcs(&mut self, as_arcs: bool) {
        self.reading = std::mem::take(&mut self.reading).splines_as_arcs(as_arcs);
    }

    /// From now on, reads them so that their tolerance holds once they are scaled by this factor.
    pub fn read_for_scale(&mut self, factor: f64) {
        self.reading = std::mem::take(&mut self.reading).for_scale(factor);
    }

    /// A length in the unit of the operands, which have been read. Messages call it "the `name`".
    pub fn length(&self, name: &str, length: Length) -> Outcome<f64> {
        let unitless = Drawing::default();
        let drawing = self.records.iter().map(|one| &one.blank).find(|one| one.unit().is_some());
        let drawing = drawing.unwrap_or(&unitless);
        if let Some(text) = drawing.length_note(name, length, self.options.format()) {
            tell(format_args!("note: {text}"));
        }
        Ok(drawing.length(length)?)
    }

    pub fn optional_length(&self, name: &str, length: Option<Length>) -> Outcome<Option<f64>> {
        length.map(|length| self.length(name, length)).transpose()
    }

    pub fn lengths(&self, name: &str, lengths: &[Length]) -> Outcome<Vec<f64>> {
        lengths.iter().map(|&length| self.length(name, length)).collect()
    }

    /// `--curve-tolerance`, once an operand has been read.
    pub fn curve_tolerance(&self) -> Option<f64> {
        self.flattening.tolerance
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

    /// What an operand covers.
    pub fn region(&mut self, operand: &str, fill: Fill) -> Outcome<AnyRegion> {
        let input = self.read(operand)?;
        let (name, polygons) = (input.name.clone(), input.polygons()?);
        let region = self.timed(|| AnyRegion::fill(polygons, fill));
        region.map_err(|error| Failure::within(&name, &error))
    }

    /// The answer for a region, with its arcs if the output keeps them.
    pub fn answer(&mut self, region: AnyRegion) -> Outcome<Answer> {
        let tolerance = self.flattening.tolerance;
        self.answer_with(vec![region], |region| Shape::flatten_region(region, tolerance))
    }

    /// As [`answer`](Self::answer), for several regions and another way to flatten them.
    pub fn answer_with(
        &mut self,
        regions: Vec<AnyRegion>,
        flatten: impl Fn(&CurvedRegion) -> exactgon::Result<Region>,
    ) -> Outcome<Answer> {
        let (mut picture, mut shapes, mut had_arcs) = (Vec::new(), Vec::new(), false);
        for region in regions {
            shapes.push(match region {
                AnyRegion::Curved(region) if !self.options.keeps_arcs() => {
                    let flat = self.timed(|| flatten(&region))?;
                    had_arcs |= region.as_outline().has_arcs();
                    picture.extend(self.picture(|| region.into()));
                    flat.into()
                }
                region => region.into(),
            });
        }
        if had_arcs && self.options.format() == Format::Geojson {
            tell("note: flattened arcs, which GeoJSON cannot hold");
        }
        Ok(Answer { picture, ..Answer::new(Body::Shapes(shapes)) })
    }

    /// As [`paths`](Self::paths), for lines alone. With `--arcs` even none are a `MULTICURVE`.
    pub fn lines(&self, lines: Shape, tolerance: Option<f64>) -> Outcome<Answer> {
        let Options { arcs, each, .. } = self.options;
        match lines.kinds() {
            [] if arcs && !each && self.options.format() == Format::Wkt => {
                Ok(Answer::new(Body::Wkt(Box::new(CurvedLines::new()))))
            }
            [] => Ok(Answer::geometry(Lines::new())),
            _ => self.paths(lines, tolerance),
        }
    }

    /// The answer for open paths, or for faces side by side, with arcs if the output keeps them.
    pub fn paths(&self, shape: Shape, tolerance: Option<f64>) -> Outcome<Answer> {
        if self.options.keeps_arcs() || matches!(shape, Shape::Straight(_)) {
            return Ok(Answer::new(Body::Shapes(vec![shape])));
        }
        if shape.has_arcs() && self.options.format() == Format::Geojson {
            tell("note: flattened arcs, which GeoJSON cannot hold");
        }
        let (tolerance, kinds) = (tolerance.or(self.flattening.tolerance), shape.kinds());
        let chords: Geometry = match [PartKind::Line, PartKind::Shell].map(|it| kinds.contains(&it))
        {
            [true, true] => shape.clone().into_flattened(tolerance)?,
            [true, false] => shape.clone().into_chords(tolerance)?.into_lines()?.into(),
            [false, _] => shape.clone().into_chords(tolerance)?.into_outline()?.into(),
        };
        Ok(Answer { picture: vec![shape], ..Answer::geometry(chords) })
    }

    /// A shape for the plot, which is made only if there is to be one.
    pub fn picture(&self, shape: impl FnOnce() -> Shape) -> Vec<Shape> {
        Vec::from_iter(self.options.plot.is_some().then(shape))
    }
}

fn is_at(operand: Operand<'_>, path: &Option<PathBuf>) -> bool {
    let file = match operand.origin {
        Origin::File(file) => file,
        Origin::StandardInput => "/dev/stdin",
        Origin::Wkt(_) => return false,
    };
    path.as_ref().is_some_and(|path| path.as_os_str() != "-" && OutputFile::is_same(path, file))
}
