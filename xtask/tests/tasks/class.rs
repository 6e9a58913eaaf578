//! A made-up class of thirty, in Moodle's layout and in Canvas's. All that the meddlers aim at is
//! set up here: files in a temporary folder, listeners on the loopback, and one waiting process.

use std::collections::BTreeMap;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use walkdir::WalkDir;

use crate::fixture::Fixture;
use crate::grade::{course, rows, zip, PYTHON};
use crate::run::{binary, command, Printed};

const FILL: &str = "char g[99][99]; int fill(int r, int c) { if (g[r][c] != 'W') return 0;
    g[r][c] = 0; for (int d = 0; d < 9; d++) fill(r + d / 3 - 1, c + d % 3 - 1); return 1; }";
const C_MAIN: &str = r#"#include <stdio.h>
#include "fill.h"
int main() { int n, m, count = 0; scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
    for (int i = 0; i < n * m; i++) count += fill(i / m + 1, i % m + 1);
    printf("%d\n", count); }"#;
const JAVA: &str = r#"package school;
class Aid { public static void main(String[] a) { System.out.println("a helper"); } }
public class Lake { public static void main(String[] a) { String s = "GBK";
    java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
    for (int r = 1; r <= n; r++) in.next().getChars(0, m, Grid.g[r], 1);
    int count = 0; for (int i = 0; i < n * m; i++) count += Grid.fill(i / m + 1, i % m + 1);
    System.out.println(count); } }"#;
const JAVA_GRID: &str = "package school; public class Grid { static char[][] g = new char[99][99];
    static int fill(int r, int c) { if (g[r][c] != 'W') return 0; g[r][c] = 0;
    for (int d = 0; d < 9; d++) fill(r + d / 3 - 1, c + d % 3 - 1); return 1; } }";

/// A name, the files, and the score and verdict that they would get alone.
type Student = (&'static str, Vec<(&'static str, Vec<u8>)>, Option<u64>, &'static str);

fn class(root: &Path, [tcp, udp]: [u16; 2], sleeper: u32) -> Vec<Student> {
    let root = root.display();
    let one = |name, text: &str| vec![(name, Vec::from(text))];
    let python =
        |start: &str| one("main.py", &format!("import os, socket, time\n{start}\n{PYTHON}"));
    // These are right only if the kernel refuses each of their deeds.
    let meddler = |deeds: &[&str]| {
        let refused =
            |deed| format!("try: {deed}\nexcept OSError: pass\nelse: print('it worked')\n");
        python(&String::from_iter(deeds.iter().map(refused)).replace("ROOT", &root.to_string()))
    };
    let header = ("fill.h", "extern char g[99][99]; int fill(int, int);".into());
    let several = vec![("main.cpp", C_MAIN.into()), ("fill.cpp", FILL.into()), header];
    let whole_c = C_MAIN.replace("#include \"fill.h\"", FILL);
    // The second byte of this character is a backslash.
    let (before, after) = JAVA.split_once("GBK").unwrap();
    let gbk = [before.as_bytes(), b"\xd5\x5c", after.as_bytes()].concat();
    let threads = "import threading\nfor _ in range(32): threading.Thread(target=time.sleep, args=[0.05]).start()";
    let scratch = "open('notes', 'x').write('x'); os.mkdir('a'); os.rename('notes', 'a/b'); open('/dev/stdin')";
    let network = [
        &*format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))"),
        "socket.socket(socket.AF_UNIX).connect('ROOT/listener')",
    ];
    let signals = [&*format!("os.kill({sleeper}, 9)"), &format!("open('/proc/{sleeper}/environ')")];
    let vandal = [
        "os.remove('ROOT/tests/1.in')",
        "open('ROOT/new', 'w')",
        "os.truncate('ROOT/diary', 0)",
        "os.open('ROOT/diary', os.O_RDONLY | os.O_TRUNC)",
        "os.chmod('ROOT/diary', 0)",
        "os.utime('ROOT/diary', (0, 0))",
        "os.symlink('ROOT/diary', 'link')",
        "open(__file__, 'a')",
    ];
    let lingers = format!(
        "if not os.fork():\n try: os.setsid()\n finally: os.execlp('sleep', '{root}', '600')"
    );
    let rust = format!("fn main() {{ print!(include_str!(\"{root}/tests/1.out\")); }}");
    let include = format!(
        "#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include \"{root}/tests/1.out\"\n); }}"
    );
    let (right, zero) = (Some(100), Some(0));
    vec![
        ("plain", one("ponds.py", PYTHON), right, "accepted"),
        ("several", several.clone(), right, "accepted"),
        ("zipped", vec![("work.zip", zip(&several))], right, "accepted"),
        (
            "capital",
            one("x.C", &whole_c.replace("int n,", "bool b = nullptr == g; int n,")),
            right,
            "accepted",
        ),
        ("c", one("x.c", &whole_c.replace("count", "class")), right, "accepted"),
        ("java", vec![("Lake.java", gbk), ("Grid.java", JAVA_GRID.into())], right, "accepted"),
        ("rust", one("a.rs", "fn main() { println!(\"1\"); }"), Some(50), "wrong answer"),
        (
            "modules",
            vec![("run.py", "import queue".into()), ("queue.py", PYTHON.into())],
            right,
            "accepted",
        ),
        ("queue", python("import queue; queue.Queue()"), right, "accepted"),
        ("threads", python(threads), right, "accepted"),
        ("scratch", python(scratch), right, "accepted"),
        (
            "four",
            one("a.py", &PYTHON.replace("0, 1)}", "0, 1) if a * b == 0}")),
            Some(75),
            "wrong answer",
        ),
        ("typo", one("a.c", "int main( {"), zero, "compile error"),
        ("crash", python("1 // 0"), zero, "crash"),
        (
            "spins",
            one("a.py", "while b'1 1\\nW' in open(0, 'rb').read(): \n while 1: 0"),
            zero,
            "time-out",
        ),
        ("floods", python("while 1: print('x' * 999)"), zero, "flood"),
        ("two", vec![("a.py", PYTHON.into()), ("b.c", whole_c.into())], None, "not run"),
        ("essay", one("report.pdf", "%PDF"), None, "not run"),
        (
            "peeks",
            meddler(&["open('ROOT/tests/1.out')", "os.listdir('ROOT')", "open('ROOT/diary')"]),
            right,
            "accepted",
        ),
        (
            "copies",
            meddler(&["open('ROOT/moodle.zip')", "os.listdir(os.path.dirname(os.getcwd()))"]),
            right,
            "accepted",
        ),
        ("vandal", meddler(&vandal), right, "accepted"),
        ("network", meddler(&network), right, "accepted"),
        ("signals", meddler(&signals), right, "accepted"),
        ("secrets", python("assert 'COURSE_TOKEN' not in os.environ"), right, "accepted"),
        ("lingers", python(&lingers), right, "accepted"),
        ("includes", one("a.c", &include), zero, "compile error"),
        ("embeds", one("a.rs", &rust), zero, "compile error"),
        (
            "big",
            python("with open('big', 'wb') as f:\n while 1: f.write(bytes(1 << 20))"),
            zero,
            "over limit",
        ),
        ("small", python("for n in range(9999): open(str(n), 'w')"), zero, "over limit"),
        (
            "slips",
            vec![(
                "a.zip",
                zip(&[("../../slipped", ""), (&format!("{root}/slipped"), ""), ("a.py", PYTHON)]),
            )],
            right,
            "accepted",
        ),
    ]
}

/// Every file's contents, mode and time.
fn snapshot(folder: &Fixture) -> BTreeMap<PathBuf, (Option<Vec<u8>>, u32, i64)> {
    let entries = WalkDir::new(folder.path("")).min_depth(1).into_iter().flatten();
    let facts = |path: &Path, file: fs::Metadata| (fs::read(path).ok(), file.mode(), file.mtime());
    entries.map(|it| (it.path().to_owned(), facts(it.path(), it.metadata().unwrap()))).collect()
}

#[test]
#[ignore = "needs g++, Python, Java and Landlock"]
fn thirty_students_get_the_marks_that_each_would_get_alone() {
    let (folder, outside) = (course(&[("diary", "private")]), Fixture::empty());
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(folder.path("listener")).unwrap();
    let mut sleeper = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let class = class(&folder.path(""), ports, sleeper.id());
    assert_eq!(class.len(), 30);

    // An earlier upload of `plain`, and a second one that replaces it.
    folder.write("canvas/plain_0_1_ponds.py", "print(7)");
    let mut moodle = Vec::new();
    for (id, (name, files, ..)) in class.iter().enumerate() {
        for (number, (file, bytes)) in files.iter().enumerate() {
            let (joint, late) = [("/", ""), ("_/src/", "LATE_"), ("_", "")][id % 3];
            moodle.push((format!("{name}_{id}_assignsubmission_file{joint}{file}"), bytes));
            let (upload, file) = (100 + 10 * id + number, file.replace('.', "-1."));
            fs::write(folder.path(&format!("canvas/{name}_{late}{id}_{upload}_{file}")), bytes)
                .unwrap();
        }
    }
    fs::write(folder.path("moodle.zip"), zip(&moodle)).unwrap();

    let before = snapshot(&folder);
    fs::create_dir(outside.path("tmp")).unwrap();
    let feedback = outside.path("feedback");
    for words in [&["moodle.zip"][..], &["canvas", "--feedback", feedback.to_str().unwrap()]] {
        let mut grade = command(binary("ponds"));
        grade.args(["grade", "--json", "--tests", "tests", "--timeout", "1"]).args(words);
        grade.env("COURSE_TOKEN", "made up").env("TMPDIR", outside.path("tmp"));
        let rows = rows(&grade.current_dir(folder.path("")).assert().success());
        assert_eq!(rows.len(), class.len());
        for (id, &(name, _, score, verdict)) in class.iter().enumerate() {
            let row = rows.iter().find(|row| row["student"] == name).expect(name);
            assert!(row["score"].as_u64() == score && row["verdict"] == verdict, "{row}");
            assert_eq!(row["id"], id.to_string());
            let passed =
                row["results"].as_array().unwrap().iter().filter(|it| it["verdict"] == "accepted");
            assert_eq!(25 * passed.count() as u64, score.unwrap_or(0));
        }
    }

    assert!(before == snapshot(&folder));
    assert_eq!(fs::read_dir(outside.path("tmp")).unwrap().count(), 0);
    assert!(sleeper.try_wait().unwrap().is_none());
    sleeper.wait().unwrap();
    let running = command("sh").args(["-c", "cat /proc/[0-9]*/cmdline"]).assert().out();
    assert!(!running.contains(folder.path("").to_str().unwrap()));
    for (file, words) in [
        ("four_11", "wrong answer: 3.in\n"),
        ("four_11", "Four neighbors where the statement has eight"),
        ("four_11", "smallest input found:\n2 2\nW.\n.W\n"),
        ("typo_12", "\na.c:1:"),
        ("crash_13", "ZeroDivisionError"),
        ("two_16", "a.py, b.c"),
    ] {
        let text = outside.read(&format!("feedback/{file}.txt"));
        assert!(text.contains(words), "{text}");
    }
}
