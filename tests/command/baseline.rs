use std::fs::File;
use std::process::Command;

use crate::{Desk, Ran, in_project};

#[path = "../../benches/speed/families.rs"]
mod families;

#[test]
#[ignore = "needs g++"]
fn the_baselines_agree_on_every_family() {
    let desk = Desk::new();
    for (puzzle, sizes) in [("shark", [(20, 50), (70, 2)]), ("cheese", [(100, 20), (700, 1)])] {
        let source = in_project(&format!("benches/baseline/{puzzle}.cpp"));
        assert!(Command::new("g++").args(["-O2", "-o"]).arg(desk.path(puzzle)).arg(source).status().unwrap().success());
        for family in families::FAMILIES.iter().chain(families::HELD_OUT).filter(|family| family.puzzle == puzzle) {
            for (side, count) in sizes {
                let ours = desk
                    .put("batch", family.text(side, side, Some(count)))
                    .run(&format!("solve {puzzle} --batch batch"), "");
                let theirs = Command::new(desk.path(puzzle))
                    .arg("--batch")
                    .stdin(File::open(desk.path("batch")).unwrap())
                    .output();
                assert_eq!(
                    ours.succeeded(),
                    Ran::from(theirs.unwrap()).succeeded().replace('\r', ""),
                    "{}",
                    family.name
                );
            }
        }
    }
}
