"""What a class would see, measured in a browser."""

import re

from playwright.sync_api import expect

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
expect.set_options(timeout=60_000)

_OUT_OF_SIGHT = """stepper => {
  const slider = stepper.querySelector("#slider"), faults = [];
  for (let step = 0; step <= slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    for (const lit of stepper.querySelectorAll(".box.lit, #listing .lit")) {
      const a = lit.getBoundingClientRect(), b = lit.closest(".pane").getBoundingClientRect();
      if (a.top < b.top || a.bottom > b.bottom || a.left < b.left || a.right > b.right) {
        faults.push(`cut off at step ${step}`);
      }
    }
    for (const words of stepper.querySelectorAll(".box.lit text, .pane, .value, #note")) {
      const size = parseFloat(getComputedStyle(words).fontSize) * (words.getScreenCTM?.().a ?? 1);
      if (size < 15.9) faults.push(`${size} px at step ${step}`);
    }
  }
  return faults;
}"""
# WCAG's ratio, for each element that has text of its own, against the nearest background.
_LOWEST_CONTRAST = """root => {
  const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(n => n / 255)
    .map(n => n <= 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4)
    .reduce((sum, n, i) => sum + n * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = e => {
    const shape = e.closest(".box")?.querySelector("polygon");
    const colour = shape ? getComputedStyle(shape).fill : getComputedStyle(e).backgroundColor;
    return colour.startsWith("rgb(") ? colour : behind(e.parentElement);
  };
  const hasText = e => [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim());
  const ratios = [root, ...root.querySelectorAll("*")].filter(hasText).map(e => {
    const style = getComputedStyle(e);
    const ratio = light(e.closest("svg") ? style.fill : style.color) / light(behind(e));
    return Math.max(ratio, 1 / ratio);
  });
  return ratios.length ? Math.min(...ratios) : 0;
}"""


def out_of_sight(stepper):
    """Each step at which something lit is cut off, or some text is under 16 pixels."""
    return stepper.evaluate(_OUT_OF_SIGHT)


def lowest_contrast(element):
    return element.evaluate(_LOWEST_CONTRAST)


def click_through(page, stepper):
    """Lesson 1's first game: 512, 256, 300."""
    count, line, box = (stepper.locator(s) for s in ("#count", "#listing .lit", ".box.lit"))
    expect(count).to_contain_text("Step 1 of")
    for _ in range(3):
        stepper.get_by_role("button", name="Forward").click()
    stepper.get_by_role("button", name="Back").click()
    expect(line).to_have_text("Pick the secret at random")
    expect(box).to_have_text("Pick the secret at random")
    expect(stepper.locator(".changed")).to_have_text("the secret300")

    page.keyboard.press("ArrowDown")  # JupyterLab would go to the next cell
    expect(line).to_have_text("Ask for a guess")
    expect(stepper.locator("#console .typed")).to_have_text(["512"])
    page.keyboard.press("ArrowRight")
    expect(line).to_have_text("If it is not a whole number:")
    page.keyboard.press("End")
    expect(stepper.locator("#console")).to_contain_text("You WIN!")
    page.keyboard.press("ArrowUp")
    expect(stepper.locator("#console .typed")).to_have_text(["512", "256", "300"])
    expect(stepper.locator("#console")).not_to_contain_text("You WIN!")
    page.keyboard.press("Home")
    page.keyboard.press(" ")
    expect(count).not_to_have_text(re.compile("Step [12] of"))
    stepper.get_by_role("button", name="Pause").click()
    stepper.get_by_role("slider").fill("7")
    expect(count).to_contain_text("Step 8 of")
    expect(stepper.get_by_role("button", name="Play")).to_be_visible()
