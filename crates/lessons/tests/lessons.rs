use allot_lessons::{HandIn, Lesson, Submission, Worksheet, grade};
use serde_json::json;

const LESSON: &str = "---\nlab: game\n---\n# Title\n\nHello.\n\n## One\n\n```exercise\n{\"name\": \"fine\"}\n```\n\n\
                      ```exercise\n{\"name\": \"price-of-anarchy\"}\n```\n";

fn sheet(markdown: &str, seed: u32, kept: Option<HandIn>) -> Worksheet {
    Worksheet::new("mine", markdown, seed, kept).unwrap()
}

fn file(name: &str, hand_in: &HandIn) -> Submission {
    Submission { name: name.into(), text: json!(hand_in).to_string() }
}

#[test]
fn a_seed_fixes_the_numbers_even_when_the_lesson_grows() {
    let numbers =
        |markdown: &str, seed| sheet(markdown, seed, None).hand_in.exercises.pop().unwrap().scenario;
    let longer = LESSON.replace("Hello.", "```exercise\n{\"name\": \"dominance\"}\n```");
    assert_eq!(numbers(LESSON, 7), numbers(&longer, 7));
    assert_ne!(numbers(LESSON, 7), numbers(LESSON, 8));
}

#[test]
fn an_answer_is_marked_against_the_numbers_in_the_file() {
    let mut hand_in = sheet(LESSON, 7, None).hand_in;
    hand_in.exercises[1].scenario = json!({ "row": [[3, 1], [4, 2]], "column": [[3, 4], [1, 2]] });
    hand_in.exercises[1].answer = "1,5".into();
    assert!(sheet(LESSON, 99, Some(hand_in)).tasks[1].marked.right);
}

#[test]
fn a_broken_file_is_reported_and_the_rest_are_marked() {
    let Worksheet { mut hand_in, tasks, .. } = sheet(LESSON, 7, None);
    hand_in.student = "=Іра".into();
    hand_in.exercises[0].answer = tasks[0].solution.clone();
    hand_in.exercises[1].answer = "1000".into();
    let broken = Submission { name: "cut.json".into(), text: "{\"format\": 1, \"les".into() };
    let grades = grade(&[broken, file("a.json", &hand_in)]);
    assert!(matches!(&grades.problems[..], [problem] if problem.starts_with("cut.json: Line 1")));
    assert_eq!(grades.csv.lines().last(), Some("a.json,'=Іра,mine,7,1,2,0,0,,1,0"));
}

#[test]
fn a_lesson_saved_on_windows_reads_the_same() {
    let text = LESSON.replace("Hello.", "```predict\nWhich?\n- This\n- That\n```");
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(json!(Lesson::read(&saved).unwrap()), json!(Lesson::read(&text).unwrap()));
}

#[test]
fn a_lesson_cannot_run_a_script() {
    let text = LESSON.replace(
        "Hello.",
        "<script>alert(1)</script>\n\n[a](JavaScript:alert(1)) <b onclick=x> [b](https://example.org)",
    );
    let html = json!(Lesson::read(&text).unwrap().steps[0]).to_string();
    assert!(
        !html.contains("<script")
            && !html.contains("<b ")
            && !html.contains("Script:")
            && html.contains("https://example.org"),
        "{html}"
    );
}

#[test]
fn a_title_keeps_its_angle_brackets() {
    assert_eq!(Lesson::read(&LESSON.replace("Title", "Vec<Job> and x")).unwrap().title, "Vec<Job> and x");
}

#[test]
fn a_file_with_no_text_in_it_says_so() {
    for (text, says) in [("", "Nothing could be read"), ("{\0\"\0", "The file is not UTF-8")] {
        assert!(HandIn::read(text).err().unwrap().message.starts_with(says), "{says}");
    }
}

#[test]
fn a_fault_in_a_lesson_names_its_line() {
    for (from, to, says) in [
        ("\"fine\"", "\"fien\"", "Line 10: in this exercise, The game lab has no exercise “fien”"),
        ("{\"name\": \"fine\"}", "{\"nam\": 1}", "Line 10: in this block, nam: Unknown field"),
        (
            "Hello.",
            &format!("```explain\n{}\n{}\n{}```", "|a".repeat(200), "|-".repeat(200), "x\n".repeat(200)),
            "Line 6: in this block, the text grows too much",
        ),
        ("lab: game", "lab: gmae", "Line 1: a lesson opens with"),
        ("Hello.", &"## Step\n".repeat(100_000), "Too many headings and blocks"),
        ("Hello.", &"```exercise\n{\"name\": \"fine\"}\n```\n".repeat(199), "Too many exercises"),
    ] {
        let message = Worksheet::new("mine", &LESSON.replace(from, to), 1, None).err().unwrap().message;
        assert!(message.starts_with(says), "{message}");
    }
}
