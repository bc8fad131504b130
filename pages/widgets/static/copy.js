// The button that copies the judge's output. st.code has one, but loads 1.5 MB of syntax highlighter with it.

document.addEventListener("click", async ({ target }) => {
  if (!target.matches?.(".tv-copy")) return;
  const code = document.querySelector(".st-key-answer code");
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    // A page served over plain HTTP, as on a classroom's network, has no clipboard object.
    getSelection().selectAllChildren(code);
    if (!document.execCommand("copy")) return;
  }
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});
