"""Building a lab, and using it as a student does."""

from grader._data.errors import UserError
from grader._ship.lab.parts import cached_parts
from tests.browser import unavailable
from tests.grade import run_grader

PATIENCE = 240_000  # milliseconds: longer than the lab's own backstop
PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def parts_folder():
    try:
        return cached_parts(print)
    except UserError as error:
        unavailable(str(error))


def build_lab(path, *options):
    done = run_grader("lab", "--out", path, "--parts", parts_folder(), *options)
    assert done.returncode == 0, done.stderr
    return path


class Student:
    def __init__(self, context, path, assignment=""):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.goto(f"{path.resolve().as_uri()}#{assignment}", wait_until="commit")
        self.page.wait_for_selector(".cm-line")

    def choose(self, assignment):
        self.page.select_option("#assignment", assignment)

    def write(self, source):
        self.page.focus(".cm-content")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(source)

    def paste(self, source):
        """In place of all. For a whole program, it is much quicker than `write`."""
        self.page.press(".cm-content", "Control+a")
        self.page.eval_on_selector(".cm-content", PASTE, source)

    def download(self):
        with self.page.expect_download() as waiting:
            self.page.click("#download")
        return waiting.value.suggested_filename, waiting.value.path().read_text(encoding="utf-8")

    def open_file(self, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files("#file", file)

    def wait_until_idle(self):
        self.page.wait_for_function("() => document.getElementById('stop').disabled", polling=25)

    def run(self, source, *lines):
        """What the console shows once the program has ended, and the words below that."""
        self.write(source)
        self.page.keyboard.press("Control+Enter")
        self.page.keyboard.type("".join(f"{line}\n" for line in lines))
        self.wait_until_idle()
        return self.page.text_content("#output"), self.page.text_content("#ending")

    def check(self, source):
        self.write(source)
        return self.press_check()

    def press_check(self):
        """The heading of the feedback."""
        self.page.keyboard.press("Control+Shift+Enter")
        self.wait_until_idle()
        return self.page.text_content("#summary")

    def statuses(self):
        return dict(
            self.page.eval_on_selector_all(
                "#findings .head",
                "all => all.map(head => [head.querySelector('small').textContent,"
                " head.querySelector('.badge').classList[1]])",
            )
        )

    def marked(self):
        return self.page.locator(".likeliest, .suspect").all_text_contents()
