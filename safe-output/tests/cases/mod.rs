//! What a program does to a file that is there already. Each of the three runs this one list.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

const EARLIER: &[u8] = b"earlier\n";

/// A run that reads `input.ENDING`, and always writes the same bytes to its `-o`.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) program: &'a str,
    pub(crate) arguments: &'a str,
    pub(crate) ending: &'a str,
    pub(crate) input: &'a [u8],
}

pub(crate) fn check(job: Job) {
    let mut cases: Vec<fn(&Scene)> = vec![
        the_mode_survives,
        a_read_only_file_is_refused,
        links_are_written_through,
        a_circle_of_links_is_refused,
        an_open_stream_is_appended_to,
        a_failed_write_leaves_only_the_old_file,
        a_killed_run_leaves_a_named_draft,
        the_longest_name_can_be_written,
        messages_cannot_drive_the_terminal,
    ];
    // Only root can make a file that is someone else's.
    if tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0 {
        cases.push(the_owner_and_group_survive);
        cases.push(another_user_leaves_the_owner_in_charge);
    }
    for case in cases {
        case(&Scene::new(job));
    }
}

/// A folder with the input, and an output file that holds something.
struct Scene<'a> {
    job: Job<'a>,
    folder: TempDir,
    old: PathBuf,
    expected: Vec<u8>,
}

impl<'a> Scene<'a> {
    fn new(job: Job<'a>) -> Self {
        let mut scene = Self {
            job,
            folder: TempDir::new().unwrap(),
            old: PathBuf::new(),
            expected: Vec::new(),
        };
        fs::write(scene.path("input"), job.input).unwrap();
        scene.old = scene.path("old");
        assert!(scene.run(&scene.old).status.success());
        scene.expected = fs::read(&scene.old).unwrap();
        fs::write(&scene.old, EARLIER).unwrap();
        scene
    }

    fn path(&self, stem: &str) -> PathBuf {
        self.folder
            .path()
            .join(stem)
            .with_extension(self.job.ending)
    }

    fn finish(&self, command: &mut Command, output: &Path) -> Output {
        command.args(self.job.arguments.split(' ')).arg("-o");
        command.arg(output).current_dir(&self.folder);
        command.output().unwrap()
    }

    fn run(&self, output: &Path) -> Output {
        self.finish(&mut Command::new(self.job.program), output)
    }

    /// The run is `"$@"` in the script.
    fn run_in_shell(&self, script: &str, output: &Path) -> Output {
        let mut shell = Command::new("sh");
        self.finish(shell.args(["-c", script, "sh", self.job.program]), output)
    }

    fn drafts(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.starts_with('.')).collect()
    }

    #[track_caller]
    fn assert_written(&self, run: &Output, path: &Path) {
        assert!(run.status.success(), "{run:?}");
        assert_eq!(fs::read(path).unwrap(), self.expected);
        assert_eq!(self.drafts(), [""; 0]);
    }

    #[track_caller]
    fn assert_refused(&self, run: &Output, cause: &str) {
        assert_eq!(run.status.code(), Some(1), "{run:?}");
        let said = String::from_utf8_lossy(&run.stderr);
        assert!(said.contains(cause), "{said}");
        assert_eq!(fs::read(&self.old).unwrap(), EARLIER);
        assert_eq!(self.drafts(), [""; 0]);
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn owner_group_mode(path: &Path) -> [u32; 3] {
    let found = path.metadata().unwrap();
    [found.uid(), found.gid(), found.mode() & 0o777]
}

fn the_mode_survives(scene: &Scene) {
    set_mode(&scene.old, 0o640);
    scene.assert_written(&scene.run(&scene.old), &scene.old);
    assert_eq!(owner_group_mode(&scene.old)[2], 0o640);

    let new = scene.path("new");
    scene.assert_written(&scene.run_in_shell(r#"umask 002; "$@""#, &new), &new);
    assert_eq!(owner_group_mode(&new)[2], 0o664);
}

fn the_owner_and_group_survive(scene: &Scene) {
    chown(&scene.old, Some(1234), Some(5678)).unwrap();
    set_mode(&scene.old, 0o660);
    scene.assert_written(&scene.run(&scene.old), &scene.old);
    assert_eq!(owner_group_mode(&scene.old), [1234, 5678, 0o660]);
}

fn another_user_leaves_the_owner_in_charge(scene: &Scene) {
    // The build folder may be closed to that user.
    let program = scene.folder.path().join("program");
    fs::copy(scene.job.program, &program).unwrap();
    set_mode(scene.folder.path(), 0o777);
    set_mode(&scene.path("input"), 0o644);
    chown(&scene.old, Some(1234), Some(5678)).unwrap();
    let run = || scene.finish(Command::new(&program).uid(4321).gid(5678), &scene.old);

    set_mode(&scene.old, 0o640);
    scene.assert_refused(&run(), "ermission denied");

    set_mode(&scene.old, 0o660);
    fs::write(&scene.old, EARLIER.repeat(scene.expected.len())).unwrap();
    scene.assert_written(&run(), &scene.old);
    assert_eq!(owner_group_mode(&scene.old), [1234, 5678, 0o660]);
}

fn a_read_only_file_is_refused(scene: &Scene) {
    set_mode(&scene.old, 0o444);
    scene.assert_refused(&scene.run(&scene.old), "read-only");
}

fn links_are_written_through(scene: &Scene) {
    for stem in ["old", "unmade"] {
        let [target, near, far] =
            ["", "-near", "-far"].map(|end| scene.path(&(stem.to_owned() + end)));
        symlink(target.file_name().unwrap(), &near).unwrap();
        symlink(&near, &far).unwrap();
        scene.assert_written(&scene.run(&far), &target);
        assert!(near.is_symlink() && far.is_symlink());
    }
}

fn a_circle_of_links_is_refused(scene: &Scene) {
    let link = scene.path("link");
    symlink(&link, &link).unwrap();
    scene.assert_refused(&scene.run(&link), "symbolic links");
}

fn an_open_stream_is_appended_to(scene: &Scene) {
    let mut command = Command::new(scene.job.program);
    command.stdout(File::options().append(true).open(&scene.old).unwrap());
    assert!(
        scene
            .finish(&mut command, "/dev/stdout".as_ref())
            .status
            .success()
    );
    let script = format!(r#""$@" 3>>old.{}"#, scene.job.ending);
    assert!(
        scene
            .run_in_shell(&script, "/dev/fd/3".as_ref())
            .status
            .success()
    );
    let log = [EARLIER, &scene.expected, &scene.expected].concat();
    assert_eq!(fs::read(&scene.old).unwrap(), log);
}

fn a_failed_write_leaves_only_the_old_file(scene: &Scene) {
    let run = scene.run_in_shell(r#"trap '' XFSZ; ulimit -f 0; "$@""#, &scene.old);
    scene.assert_refused(&run, "too large");
}

fn a_killed_run_leaves_a_named_draft(scene: &Scene) {
    let run = scene.run_in_shell(r#"ulimit -c 0; ulimit -f 0; exec "$@""#, &scene.old);
    assert_eq!(run.status.code(), None);
    assert_eq!(fs::read(&scene.old).unwrap(), EARLIER);
    let program = Path::new(scene.job.program).file_name().unwrap().display();
    let start = format!(".old.{}.{program}-", scene.job.ending);
    assert!(matches!(&scene.drafts()[..], [draft] if draft.starts_with(&start)));
}

fn the_longest_name_can_be_written(scene: &Scene) {
    let path = scene.path(&"🧩".repeat(62));
    scene.assert_written(&scene.run(&path), &path);
}

fn messages_cannot_drive_the_terminal(scene: &Scene) {
    let text = "a\x1b[2J\x07\u{9b}\u{202e}z";
    let said = |words: &[&str]| {
        let mut command = Command::new(scene.job.program);
        // As on a terminal, where nothing strips the codes.
        command
            .env("CLICOLOR_FORCE", "1")
            .current_dir(&scene.folder);
        String::from_utf8(command.args(words).output().unwrap().stderr).unwrap()
    };
    let job: Vec<&str> = scene.job.arguments.split(' ').collect();
    let (output, flag) = (
        format!("{text}/new.{}", scene.job.ending),
        format!("--{text}"),
    );
    for said in [
        said(&[&job[..], &["-o", &output]].concat()),
        said(&[&job[..], &[&flag]].concat()),
        said(&[job[0], text, "-o", scene.old.to_str().unwrap()]),
    ] {
        assert!(said.contains(r"\u{202e}z"), "{said:?}");
        assert!(
            !said.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{said:?}"
        );
    }
}
