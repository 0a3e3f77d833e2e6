//! Warm runs. A program notes the id of each process that runs it, so few ids for many boards mean that a host held it.

use std::collections::HashSet;

use crate::Desk;
use crate::solution::Solution;

const BOARDS: usize = 16;

/// Code that adds the process's id to the file `LOG`.
fn noting_its_process(extension: &str) -> &'static str {
    match extension {
        "py" => "import os\nwith open(LOG, 'a') as log: log.write(f'{os.getpid()}\\n')",
        "java" => {
            r#"try (Writer log = new FileWriter(LOG, true)) {
                log.write(java.lang.management.ManagementFactory.getRuntimeMXBean().getName() + "\n");
            }"#
        }
        // A host gives no id, and no way to write a file.
        _ => "if (process.pid) require('fs').appendFileSync(LOG, process.pid + '\\n');",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    Warm,
    Cold,
}

/// Each main line passes, and is started in this way.
#[track_caller]
fn assert_pass(extension: &'static str, start: Start, mains: &[&str]) {
    for main in mains {
        let desk = Desk::new();
        let noting = noting_its_process(extension).replace("LOG", &format!("{:?}", desk.path("log")));
        let program = Solution::right(extension).with_main(&format!("{noting}\n{main}"));
        let checked = program.check(&format!("--tests {BOARDS}"));
        checked.passed();
        let processes = desk.text("log").lines().collect::<HashSet<_>>().len();
        let found = if processes < BOARDS - 2 { Start::Warm } else { Start::Cold };
        checked.expect(found == start, &format!("{start:?} runs, not {processes} processes"));
    }
}

#[test]
#[ignore = "needs Python"]
fn pythons_usual_ways_to_read_print_and_exit_stay_warm() {
    let mains = [
        "if __name__ == '__main__': $",
        "input = sys.stdin.readline\n$\nexit()",
        "from sys import stdin, stdout\nstdout.write(str(solve(stdin.buffer.readline)))\nsys.exit(0)",
        "print(solve(open(0).readline), flush=True)\nexit(code=0)",
        "with open('/dev/stdin', 'rb') as file: print(solve(file.readline))\nquit()",
        "print(solve(iter(sys.stdin.read().splitlines()).__next__))\nraise SystemExit",
        "sys.stdout.buffer.write(b'%d' % solve(sys.stdin.__next__))\nsys.stdout.close()",
        "import io\nsys.stdin = io.TextIOWrapper(sys.stdin.detach())\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n$",
        "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(solve(input))).start()",
        "import atexit\natexit.register(print, solve(input))",
        "print('thinking', file=sys.stderr)\n$",
    ];
    assert_pass("py", Start::Warm, &mains);
}

/// A run that met an earlier one's state would fail, and the rest would then be cold.
#[test]
#[ignore = "needs Python"]
fn no_state_passes_between_pythons_warm_runs() {
    let mains = [
        "assert 'seen' not in globals()\nseen = 1\n$",
        "import builtins, heapq\nassert not hasattr(heapq, 'seen') and len('a') == 1\n$\nheapq.seen = builtins.len = 0",
        "import io\n$\nsys.stdin = sys.stdout = sys.stderr = io.StringIO()",
    ];
    assert_pass("py", Start::Warm, &mains);
    // Here the state would make a wrong program pass: only a small board raises the limit.
    let raising = Solution::right("py").with("sys.setrecursionlimit(10**6)", "");
    let raising = raising.with("    hours = 0", "    hours = 0\n    if n < 10: sys.setrecursionlimit(10**6)");
    raising.check("--tests 60").is("runtime-error").says("recursion limit");
}

#[test]
#[ignore = "needs Python"]
fn python_that_no_host_can_hold_goes_on_cold() {
    let mains = [
        "import os\n$\nsys.stdout.flush()\nos._exit(0)",
        "import io\nprint(solve(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline))",
        "os.write(1, b'%d' % solve(input))",
    ];
    assert_pass("py", Start::Cold, &mains);
    Solution::right("py").with_main(mains[0]).mistaken().check("").names_the_mistake();
}

#[test]
#[ignore = "needs a JDK"]
fn javas_usual_ways_to_read_print_and_exit_stay_warm() {
    let mains = [
        r#"BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(solve(new Scanner(in)) + "\n"); out.close(); in.close();"#,
        r#"StringBuilder text = new StringBuilder();
        for (int next; (next = System.in.read()) >= 0;) text.append((char) next);
        try (PrintWriter out = new PrintWriter(System.out)) { out.printf("%d%n", solve(new Scanner("" + text))); }"#,
        r#"try { $ System.exit((int) (1e-9 * 9999999L)); } finally { System.out.println("never"); }"#,
        r#"new Thread(null, () -> { $ System.exit(0); }, "deep", 1 << 26).start();"#,
    ];
    assert_pass("java", Start::Warm, &mains);
}

#[test]
#[ignore = "needs a JDK"]
fn no_state_passes_between_javas_warm_runs() {
    let main = r#"if (n != 0 || System.setProperty("seen", "1") != null) return;
        $ System.setIn(null); System.setOut(null);"#;
    assert_pass("java", Start::Warm, &[main]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_no_host_can_hold_goes_on_cold() {
    let mains = [
        "$ Runtime.getRuntime().halt(0);",
        "System.setIn(new FileInputStream(FileDescriptor.in)); $",
        "System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out))); $",
    ];
    assert_pass("java", Start::Cold, &mains);
}

#[test]
#[ignore = "needs Node.js"]
fn javascripts_usual_ways_to_read_print_and_exit_stay_warm() {
    let lines = "const lines = [], rl = require('readline').createInterface({ input: process.stdin });
        const answer = () => console.log(solve(lines.join('\\n')));";
    let mains = [
        "const path = process.platform === 'linux' ? './dev/stdin' : 'input.txt';
        process.stdout.write(solve(require('fs').readFileSync(path).toString()) + '\\n');",
        "const fs = require('fs'); fs.writeSync(1, '' + solve('' + fs.readFileSync(0)));",
        "if (require.main === module) try { $ process.exit(0); } catch (error) { console.log(error); }",
        "let text = ''; process.stdin.on('data', (chunk) => (text += chunk)).on('end', () => console.log(solve(text)));",
        &format!("{lines} rl.on('line', (line) => lines.push(line)).on('close', () => process.exit(answer()));"),
        &format!(
            "{lines} rl.on('close', answer).on('line', (line) => lines.push(line) > parseInt(lines[0]) && rl.close());"
        ),
        &format!(
            "{lines} (async () => {{ for await (const line of rl) lines.push(line); process.exit(answer()); }})();"
        ),
        &format!(
            "{lines} rl.on('line', (line) => lines.push(line)); new Promise((end) => rl.on('close', end)).then(answer);"
        ),
        &format!("{lines} rl.on('line', (line) => lines.push(line)).on('close', answer);")
            .replace("process.stdin", "require('fs').createReadStream('/dev/stdin')"),
    ];
    assert_pass("js", Start::Warm, &mains);
}

#[test]
#[ignore = "needs Node.js"]
fn no_state_passes_between_javascripts_warm_runs() {
    let mains = [
        "if (typeof undeclared === 'undefined') $ undeclared = 1;",
        "if (![].top && Math.max(1, 2) === 2) $ Array.prototype.top = Math.max = () => 0;",
        "$ console.log = process.stdout.write = require('fs').readFileSync = null;",
    ];
    assert_pass("js", Start::Warm, &mains);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_that_no_host_can_hold_goes_on_cold() {
    let mains = [
        "setTimeout(() => { $ }, 1);",
        "process.on('exit', () => { $ });",
        "const bytes = Buffer.alloc(1 << 16), length = require('fs').readSync(0, bytes, 0, bytes.length);
        console.log(solve(bytes.toString('utf8', 0, length)));",
    ];
    assert_pass("js", Start::Cold, &mains);
}

/// No cold run is of that board, unless a warm one has failed on it.
#[test]
#[ignore = "needs Python, a JDK and Node.js"]
fn a_status_that_only_a_small_board_brings_is_seen_warm() {
    let programs = [
        Solution::right("py").with("    return hours", "    if n * m == 25: exit(print(hours) or 3)\n    return hours"),
        Solution::right("java").with_main("$ System.exit(n * m == 25 ? 3 : 0);"),
        Solution::right("js")
            .with("return hours", "if (board.flat().length === 25) process.exitCode = 3;\nreturn hours"),
    ];
    for program in programs {
        program.check(&format!("--tests {BOARDS}")).is("runtime-error").says("exit status 3");
    }
}

#[test]
#[ignore = "needs Python, a JDK and Node.js"]
fn output_that_a_host_cannot_see_fails_even_if_only_a_small_board_brings_it() {
    let hook = r#"Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(n * m == 25 ? "x" : ""))); $"#;
    let programs = [
        Solution::right("py")
            .with("    hours = 0", "    if n * m == 25: __import__('os').write(1, b'x')\n    hours = 0"),
        Solution::right("java").with_main(hook),
        Solution::right("js")
            .with("return hours", "if (board.flat().length === 25) setTimeout(() => console.log('x'));\nreturn hours"),
    ];
    for program in programs {
        program.check(&format!("--tests {BOARDS}")).is("extra-output");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn the_learners_own_board_is_run_cold() {
    let desk = Desk::new();
    // A host gives no process id.
    let program =
        Solution::right("js").with("return hours", "return hours + (process.pid && board.length === 13 ? 1 : 0)");
    desk.put("a.js", &program.text).put("mine", desk.run("gen cheese --size 13", "").succeeded());
    assert_eq!(desk.run("check cheese a.js --input mine --tests 2 --json", "").json()["verdict"], "wrong-answer");
}
