//! Grades each step of a program against the rules, from the boards that its own variables went through.
//!
//! A copy of the source gets a probe before every statement. `check` runs it, and brings a [`Recording`]: nothing here
//! runs a program.
//!
//! 1. `structure` finds where a round begins, and the statements between which a step is whole.
//! 2. `trace` and `table` turn what the probes reported into tables of numbers, whatever the layout.
//! 3. `reading` lists the ways to see the board in those, and `align` the ways to take its changes for steps. `marks`
//!    does the same for cheese's outside air. `cost` prices them all, and the cheapest explanation is believed.
//! 4. `observe` compares each move with the rules' move on the same board, and `breaks` places a crash.
//! 5. `blame` decides which steps are wrong. A step is unseen if a rival explanation disagrees.
//! 6. `lines` and `naming` say where a wrong step runs, and which known mistake it makes.
//!
//! `hang` reads the counts of a run that was stopped.

mod align;
mod blame;
mod breaks;
mod cost;
mod grade;
mod hang;
mod lines;
mod marks;
mod naming;
mod observe;
mod reading;
mod recording;
mod structure;
mod table;
mod trace;

use self::align::{Boards, Piece};
use self::blame::Observed;
use self::cost::Cost;
pub use self::grade::{Example, Fault, Grade, Grades, OwnMove, Seen, State, Unseen};
pub use self::hang::{Hang, HangKind};
use self::marks::Marks;
use self::observe::Explanation;
use self::reading::Reading;
pub use self::recording::{Ending, Game, Recording};
pub use self::structure::LoopStructure;
pub use self::table::variable_of;
pub use self::trace::{PROBE_MARK, SETTINGS_FILE, Settings, Trace};
use crate::puzzle::MistakeSet;
use crate::puzzle::steps::{Step, Steps};

/// No more rivals than this are heard.
const RIVALS: usize = 4;

/// The moves on `failing` are kept, to be replayed.
pub fn grade<P: Steps>(recording: &Recording<P>, failing: &P) -> Grades<P> {
    let mut readings: Vec<Boards<P>> = Vec::new();
    for boards in Reading::candidates(recording).into_iter().filter_map(|reading| Boards::new(recording, reading)) {
        // One array often has several names.
        if !readings
            .iter()
            .any(|other| other.games.iter().map(|it| &it.timeline).eq(boards.games.iter().map(|it| &it.timeline)))
        {
            readings.push(boards);
        }
    }
    let mut priced: Vec<(Cost, &Boards<P>, Vec<Piece>)> = readings
        .iter()
        .flat_map(|boards| boards.alignments(recording).into_iter().map(move |(cost, pieces)| (cost, boards, pieces)))
        .collect();
    priced.sort_by(|first, second| first.0.total_cmp(&second.0));
    let least = match priced.first() {
        Some(&(least, ..)) if least < cost::NOT_UNDERSTOOD => least,
        Some((_, boards, _)) if boards.games.iter().any(|it| *it.timeline.at(0) == it.game.input) => {
            return Grades::unseen(Unseen::NotUnderstood);
        }
        _ => return Grades::unseen(Unseen::NoBoard),
    };

    let near = priced.into_iter().take_while(|(cost, ..)| *cost < least + cost::DOUBT).take(1 + RIVALS);
    let explanations: Vec<_> = near
        .map(|(_, boards, pieces)| Explanation {
            structure: &recording.structure,
            marks: Marks::find(boards, &pieces[0]),
            boards,
            pieces,
        })
        .collect();
    let observed: Vec<_> = explanations.iter().map(|it| Observed::new(it)).collect();
    let (explanation, best, rivals) = (&explanations[0], &observed[0], &observed[1..]);

    let is_wrong = |step: &Step| match best.is_wrong(step) {
        Ok(true) if rivals.iter().any(|it| matches!(it.is_wrong(step), Ok(false) | Err(Unseen::Tangled))) => {
            Err(Unseen::Doubtful)
        }
        Err(Unseen::NotReached) if explanation.marks.is_none() && P::MARKING.is_some_and(|it| it.step == step) => {
            Err(Unseen::NoMarks)
        }
        Err(Unseen::NotReached) if explanation.boards.writers.is_empty() => Err(Unseen::NeverChanges),
        verdict => verdict,
    };
    let grade = |step| Grade { step, seen: is_wrong(step).map(|is_wrong| describe(recording, best, step, is_wrong)) };
    let mut grades = Grades {
        steps: best.in_order_of_blame().into_iter().map(grade).collect(),
        variable: variable_of(&explanation.boards.reading.tables[0]),
        mistakes: MistakeSet::default(),
        own_moves: Vec::new(),
    };
    grades.steps.sort_by_key(|grade| grade.state() != State::Wrong);
    // Wrong marks show in the moves that follow them.
    let movers =
        grades.blamed().map(|(step, _)| if P::MARKING.is_some_and(|it| it.step == step) { P::ROUND[0] } else { step });
    let ids: Vec<String> = movers.flat_map(|step| naming::mistakes(&best.of(step))).map(str::to_owned).collect();
    grades.mistakes = MistakeSet::from_ids(&ids).unwrap_or_default();
    if is_wrong(P::ROUND[0]) != Err(Unseen::NotUnderstood) {
        let moves =
            best.games.iter().flatten().filter(|it| it.game.game.board == *failing).filter_map(|it| it.played.as_ref());
        grades.own_moves = moves
            .map(|it| OwnMove { place: it.piece.places.end - 1, round: it.round, board: it.after.clone() })
            .collect();
        grades.own_moves.dedup_by_key(|it| (it.round, it.place));
    }
    grades
}

fn describe<P: Steps>(recording: &Recording<P>, observed: &Observed<P>, step: &Step, is_wrong: bool) -> Seen<P> {
    let seen = observed.of(step);
    let examples = || seen.iter().filter_map(|it| it.example()).filter(|_| is_wrong);
    Seen {
        checked: seen.iter().filter(|it| it.is_right()).count() + examples().count(),
        wrong: examples().count(),
        spans: lines::of(&recording.structure, step, &seen),
        example: examples().min_by_key(|example| example.order()).cloned(),
        miscount: naming::miscount(&seen),
    }
}
