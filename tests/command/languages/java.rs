use super::{assert_habit_is_seen_past, assert_is_checked};
use crate::solution::{Solution, assert_crashes};

fn right() -> Solution {
    Solution::right("java")
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_checked() {
    assert_is_checked(&right());
}

#[test]
#[ignore = "needs a JDK"]
fn the_judges_properties_are_set() {
    let code = r#"if (System.getProperty("BOJ") != null && System.getProperty("ONLINE_JUDGE") != null) $"#;
    right().with_main(code).check("--tests 1").passed();
}

#[test]
#[ignore = "needs a JDK"]
fn any_class_is_run_and_one_that_the_judge_would_refuse_is_noted() {
    let packaged = right().with("import java.io", "package 백준.골드;\nimport java.io");
    packaged.check("--tests 1").is("passed").notes(&[("class-not-main", Some("package"))]);
    let helper = "class Helper { public static void main(String[] args) {} }\npublic class 치즈";
    let two_mains = right().with("public class Main", helper);
    two_mains.check("--tests 1").is("passed").notes(&[("class-not-main", Some("class 치즈"))]);
    right().with("static int n, m;", "static int n, m; static void main(int hour) {}").check("--tests 1").passed();
}

/// An older JDK cannot start it, as the judge's cannot.
#[test]
#[ignore = "needs a JDK"]
fn a_main_that_only_java_25_starts_is_noted() {
    right()
        .with("public static void main", "static void main")
        .check("--tests 1")
        .notes(&[("standard", Some("main("))]);
}

#[test]
#[ignore = "needs JDK 17 or later"]
fn newer_syntax_names_its_release_and_hides_no_error() {
    let newer = right().with_main("record Cell(int row) {} $");
    newer.check("--tests 1").passed_as("Java 17");
    newer.with("static int n, m;", "static int n, m = missing;").check("").is("compile-error").at("missing");
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_has_its_cause_and_line() {
    assert_crashes(
        &right(),
        &[
            ("new ArrayList<Integer>().get(0);", "outside its array"),
            ("cheese[0][0] = 1;", "is missing"),
            ("new ArrayDeque<Integer>().pop();", "empty list"),
            ("n = 1 / m;", "divides by zero"),
            (r#"Integer.parseInt("5 5");"#, "does not hold"),
            (r#"new StringTokenizer("").nextToken();"#, "does not hold"),
            (r#"new Scanner("").nextInt();"#, "input has ended"),
            (r#"new StringTokenizer(new BufferedReader(new StringReader("")).readLine());"#, "input has ended"),
            ("if (n == 0) throw new IllegalStateException();", "error was thrown"),
            ("System.exit(3);", "exit status 3"),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn an_error_that_is_caught_is_shown_with_its_own_line() {
    let caught = |handler| right().with_main(&format!("try {{ n = 1 / m; }}\ncatch (Exception e) {{ {handler} }}"));
    caught("e.printStackTrace();").check("--tests 1").is("wrong-answer").at("1 / m").shows("ArithmeticException");
    caught("throw new RuntimeException(e);").check("--tests 1").is("runtime-error").says("by zero").at("1 / m");
}

#[test]
#[ignore = "needs a JDK"]
fn a_file_or_a_count_of_tests_is_noted_and_the_logic_still_checked() {
    let reading = right().with_main(r#"System.setIn(new FileInputStream("res/in.txt")); $"#);
    assert_habit_is_seen_past(&reading, ("reads-file", Some("in.txt")));
    let counting = "Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) System.out.println(solve(in));";
    right().with_main(counting).mistaken().check("--tests 3").names_the_mistake().notes(&[("test-count", None)]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_verdict_comes_from_a_run_with_the_optimising_compiler() {
    let flags = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()";
    right()
        .with_main(&format!(r#"if (!{flags}.toString().contains("TieredStopAtLevel")) $"#))
        .check("--tests 2")
        .passed();
}

#[test]
#[ignore = "needs a JDK"]
fn output_to_a_file_is_noted_and_the_logic_still_checked() {
    for stream in [r#"new FileOutputStream("out.txt")"#, r#"new File("out.txt")"#] {
        let writing = right().with_main(&format!("System.setOut(new PrintStream({stream})); $"));
        writing.check("--tests 2").says("its logic is not at fault").notes(&[("writes-file", Some("out.txt"))]);
    }
}
