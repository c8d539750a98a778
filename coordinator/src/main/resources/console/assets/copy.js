// A browser gives the clipboard only to pages on TLS or loopback. Elsewhere the text is left selected.
const button = document.querySelector("button[data-copies]");
button?.addEventListener("click", async () => {
  const source = document.getElementById(button.dataset.copies);
  const outcome = button.nextElementSibling;
  getSelection().selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    outcome.value = button.dataset.copied;
  } catch {
    outcome.value = button.dataset.notCopied;
  }
});
