//! The commands that need no window.

use super::{Answer, Refusal, disk, print, remark};
use crate::autopilot::{self, Search, Style};
use crate::difficulty;
use crate::formats::share;
use crate::rules::{Attempt, Level, Outcome, Spot, tick};
use crate::text::Language;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const STARTER: &str = include_str!("../../assets/starter.txt");
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Goes on after a bad level, so that one run shows them all.
pub fn check(arguments: &[PathBuf], with_difficulty: bool) -> Result<Answer, Refusal> {
    let mut refusals = Vec::new();
    for argument in arguments {
        let paths = disk::level_paths(argument).map_err(|refusal| refusals.push(refusal));
        for path in paths.unwrap_or_default() {
            match disk::read_level(&path) {
                Ok((level, _)) => {
                    print(&format!("{}: ok, {}\n", disk::name(&path), describe(&level)))?;
                    if let Some(problem) = autopilot::start_problem(&level) {
                        let note = Language::English.get(problem.phrase());
                        remark(&format!("{}: note: {note}", disk::name(&path)));
                    }
                    if with_difficulty {
                        print(&format!("{}: {}\n", disk::name(&path), difficulty::report(&level)))?;
                    }
                }
                Err(refusal) => refusals.push(refusal),
            }
        }
    }
    if refusals.is_empty() { Ok(Answer::Yes) } else { Err(refusals.join("\n")) }
}

pub fn describe(level: &Level) -> String {
    let name = if level.about.name.is_empty() {
        String::new()
    } else {
        format!("\"{}\", ", level.about.name)
    };
    let drawn = level.drawn();
    let blocks = Spot::all().filter(|&spot| drawn[spot].is_solid()).count();
    let settings = &level.settings;
    let fare = |(from, to): &(crate::rules::Cell, crate::rules::Cell)| {
        format!("{}-{}", from.to_char(), to.to_char())
    };
    let fares: Vec<String> = settings.fares.iter().map(fare).collect();
    format!(
        "{name}{blocks} blocks, fares {}, gravity {}, thrust {}, landing-speed {}, hash {}",
        fares.join(" "),
        settings.gravity,
        settings.thrust,
        settings.landing_speed,
        level.id()
    )
}

pub fn replay(level: &Path, flight: &Path, trace: bool) -> Result<Answer, Refusal> {
    let (level, _) = disk::read_level(level)?;
    let flight = disk::read_flight(flight, &level)?;

    let mut attempt = Attempt::new(&level);
    let mut output = String::from(if trace { "tick,x,y,vx,vy,landed,aboard\n" } else { "" });
    for input in flight.inputs() {
        tick(&level, &mut attempt, input);
        if trace {
            let Attempt { tick, taxi, job, .. } = attempt;
            let ((x, y), (vx, vy)) = (attempt.position(), <(f32, f32)>::from(taxi.velocity));
            let (landed, aboard) = (u8::from(taxi.landed), u8::from(job.aboard));
            output += &format!("{tick},{x:.4},{y:.4},{vx:.4},{vy:.4},{landed},{aboard}\n");
        }
        if attempt.outcome.is_some() {
            break;
        }
    }

    let (ticks, (x, y)) = (attempt.tick, attempt.position());
    let end = match attempt.outcome {
        Some(Outcome::Delivered) => format!("delivered tick={ticks}"),
        Some(Outcome::Crashed(crash)) => format!("crashed tick={ticks} cause={}", crash.name()),
        None if attempt.taxi.landed => format!("landed tick={ticks}"),
        None => format!("flying tick={ticks}"),
    };
    print(&format!("{output}{end} x={x:.3} y={y:.3}\n"))?;
    Ok(if attempt.is_delivered() { Answer::Yes } else { Answer::No })
}

pub fn solve(path: &Path, careful: bool) -> Result<Answer, Refusal> {
    let (level, _) = disk::read_level(path)?;
    let mut search = Search::new(&level, if careful { Style::Careful } else { Style::Fast });
    let has_terminal = io::stderr().is_terminal();
    let show_progress = |text: &str| {
        if has_terminal {
            let _ = write!(io::stderr(), "\r{text:<50}\r"); // progress is not worth failing for
        }
    };

    let mut last_shown: Option<Instant> = None;
    let result = loop {
        if let Some(result) = search.work() {
            break result;
        }
        if last_shown.is_none_or(|then| then.elapsed() > PROGRESS_INTERVAL) {
            let progress = search.progress();
            show_progress(&format!(
                "leg {} of {}: {} states",
                progress.leg + 1,
                progress.legs,
                progress.states
            ));
            last_shown = Some(Instant::now());
        }
    };
    show_progress("");
    match result {
        Ok(flight) => print(&flight.to_string()).map(|()| Answer::Yes),
        Err(failure) => {
            remark(&format!("{}: {failure}", disk::name(path)));
            Ok(Answer::No)
        }
    }
}

pub fn new(path: &Path) -> Result<Answer, Refusal> {
    disk::create(path, STARTER)?;
    let (name, quoted) = (disk::name(path), disk::quoted(path));
    print(&format!(
        "Wrote {name}. Run `moontaxi {quoted}`, and edit the file while it is open.\n"
    ))?;
    Ok(Answer::Yes)
}

pub fn share(path: &Path, flight: Option<&Path>) -> Result<Answer, Refusal> {
    let (level, source) = disk::read_level(path)?;
    let flight = flight.map(|flight| disk::read_flight(flight, &level)).transpose()?;
    let code = share::encode(&source, flight.as_ref());
    let code = code
        .map_err(|error| format!("{}: {}", disk::name(path), error.explain(Language::English)))?;
    print(&format!("{code}\n")).map(|()| Answer::Yes)
}

pub fn import(code: &str, out: &Path) -> Result<Answer, Refusal> {
    let text =
        if code == "-" { disk::read(code.as_ref(), share::MAX_PASTED_BYTES)? } else { code.into() };
    let shared = share::read(&text).map_err(|error| error.explain(Language::English))?;
    let replay = out.with_extension("replay");
    if replay == out {
        return Err(format!(
            "{}: that name is the flight's; give the level's, ending in .txt",
            disk::name(out)
        ));
    }
    disk::check_is_free(&replay)?;
    disk::create(out, &shared.source.to_string())?;
    let mut report = format!("{}: {}\n", disk::name(out), describe(&shared.level));
    if let Some(flight) = shared.flight {
        // Both files or neither, so that the same command can be run again.
        disk::create(&replay, &flight.to_string())
            .inspect_err(|_| drop(std::fs::remove_file(out)))?;
        report += &format!("{}: a flight of {} ticks\n", disk::name(&replay), flight.ticks());
    }
    print(&report).map(|()| Answer::Yes)
}
