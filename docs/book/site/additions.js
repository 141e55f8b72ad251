// What the site adds to the Markdown: examples that run, and changes that are easy to copy.

/** A picture that links to `examples/NAME.rs` gets a button that runs NAME in its place. */
function makeRunnable(picture) {
  const link = picture.parentElement;
  const name = /\/examples\/(\w+)\.rs\.html$/.exec(link.href)?.[1];
  if (!name) return;

  const example = document.createElement("span");
  example.className = "example";
  example.dataset.name = name;
  const button = document.createElement("button");
  button.className = "run";
  button.setAttribute("aria-label", `Run ${name}: ${picture.alt}`);
  button.append(picture, Object.assign(document.createElement("span"), { textContent: "▶ Run" }));
  link.replaceWith(example);
  link.textContent = `examples/${name}.rs`;
  example.append(button, link);

  button.addEventListener("click", () => {
    const frame = document.createElement("iframe");
    frame.title = picture.alt;
    frame.src = `${path_to_root}run/index.html?${name}`;
    // The page inside knows whether it needs room for buttons.
    frame.addEventListener("load", () => {
      const body = frame.contentDocument?.body;
      if (body) new ResizeObserver(() => (frame.style.height = `${body.offsetHeight}px`)).observe(body);
    });
    button.replaceWith(frame);
  });
}

/** Colours a change as Rust. Its signs and removed lines are drawn by CSS, so are never copied. */
function showChange(code) {
  const lines = code.textContent.replace(/\n$/, "").split("\n");
  const rows = document.createElement("span");
  rows.className = "change";
  for (const line of lines) {
    const row = document.createElement({ "+": "ins", "-": "del" }[line[0]] ?? "span");
    const text = line.slice(1);
    rows.append(row);
    if (line[0] === "-") {
      row.dataset.text = text;
    } else {
      row.innerHTML = hljs.highlight("rust", text, true).value;
      rows.append("\n");
    }
  }
  code.replaceChildren(rows);
}

document.querySelectorAll("main a > img").forEach(makeRunnable);
for (const code of document.querySelectorAll("code.language-diff")) {
  // A patch for `git apply` must be copied as it is.
  if (!code.textContent.startsWith("--- ") && !code.classList.contains("sample")) showChange(code);
}
