//! Timing several libraries on one job, in turns, so that a busy machine slows them alike.

use std::hint::black_box;
use std::time::Instant;

pub const COLUMNS: &str = "group\tjob\tvertices\tlibrary\tseconds\tagrees";

const ROUNDS: usize = 15;
/// A library that has used this many seconds gets no more turns.
const ALLOWANCE: f64 = 1.0;

pub struct Contest<'a> {
    /// How many calls make a turn, and the vertices that they get in all.
    calls: usize,
    vertices: usize,
    /// By what share an answer may differ from the first library's.
    tolerance: f64,
    entrants: Vec<Entrant<'a>>,
}

struct Entrant<'a> {
    library: &'static str,
    answers: Vec<f64>,
    turn: Box<dyn FnMut() + 'a>,
    times: Vec<f64>,
}

impl<'a> Contest<'a> {
    pub fn new(calls: usize, vertices: usize, tolerance: f64) -> Self {
        Self { calls, vertices, tolerance, entrants: Vec::new() }
    }

    /// Adds a library. `work` is timed on each input; `digest` sums a result up, off the clock.
    pub fn enter<I: 'a, R: 'a>(
        self,
        library: &'static str,
        inputs: impl IntoIterator<Item = I>,
        mut work: impl FnMut(&I) -> R + 'a,
        digest: impl Fn(&I, &R) -> f64,
    ) -> Self {
        self.enter_into(
            library,
            inputs,
            None,
            move |input, slot| *slot = Some(work(input)),
            |input, slot| digest(input, slot.as_ref().expect("the work has run")),
        )
    }

    /// As `enter`, for work that writes over its last result.
    pub fn enter_into<I: 'a, R: 'a>(
        mut self,
        library: &'static str,
        inputs: impl IntoIterator<Item = I>,
        mut result: R,
        mut work: impl FnMut(&I, &mut R) + 'a,
        digest: impl Fn(&I, &R) -> f64,
    ) -> Self {
        let inputs: Vec<I> = inputs.into_iter().collect();
        let answer = |input| {
            work(input, &mut result);
            digest(input, &result)
        };
        let answers = inputs.iter().map(answer).collect();
        let turn = move || {
            inputs.iter().for_each(|input| work(black_box(input), black_box(&mut result)));
        };
        self.entrants.push(Entrant { library, answers, turn: Box::new(turn), times: Vec::new() });
        self
    }

    /// Prints a row for each library, with its least time for one call.
    pub fn run(mut self, group: &str, job: &str) {
        for _ in 0..ROUNDS {
            for Entrant { turn, times, .. } in &mut self.entrants {
                if times.iter().sum::<f64>() < ALLOWANCE {
                    let start = Instant::now();
                    turn();
                    times.push(start.elapsed().as_secs_f64());
                }
            }
        }
        let vertices = self.vertices / self.calls;
        for Entrant { library, answers, times, .. } in &self.entrants {
            let mut pairs = answers.iter().zip(&self.entrants[0].answers);
            let clash =
                pairs.find(|&(own, first)| (own - first).abs() > self.tolerance * first.abs());
            if let Some((own, first)) = clash {
                eprintln!("{job}: {library} answers {own}, not {first}");
            }
            let seconds = times.iter().copied().fold(f64::MAX, f64::min) / self.calls as f64;
            println!("{group}\t{job}\t{vertices}\t{library}\t{seconds:e}\t{}", clash.is_none());
        }
    }
}
