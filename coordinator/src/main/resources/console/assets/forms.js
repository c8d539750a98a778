// Forms are sent from here, so that a refusal appears beside the form with all that was typed and chosen still in it.

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") {
    return;
  }
  if (form.dataset.plain) {
    // A second click would replace the first answer, which may be the only one to hold a token.
    if (form.ariaBusy === "true") {
      event.preventDefault();
    }
    form.ariaBusy = "true";
    return;
  }
  event.preventDefault();
  const data = new FormData(form, event.submitter);
  if (form.ariaBusy !== "true" && (!form.dataset.confirm || (await ask(form.dataset.confirm, event.submitter)))) {
    send(form, data);
  }
});

// The back button may bring a page back as it was left, with a form that has been used.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.querySelector("[data-plain][aria-busy=true]")) {
    location.reload();
  }
});

function ask(question, button) {
  const dialog = document.getElementById("confirm");
  const yes = dialog.querySelector("[value=yes]");
  document.getElementById("question").textContent = question;
  yes.textContent = button.textContent;
  yes.classList.toggle("danger", button.classList.contains("danger"));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// XMLHttpRequest, because fetch does not tell how much of a body has been sent.
function send(form, data) {
  const answer = form.querySelector(".answer") ?? document.getElementById("answer");
  const sending = form.querySelector(".sending");
  const request = new XMLHttpRequest();
  request.open("POST", form.getAttribute("action"));
  request.setRequestHeader("X-Requested-With", "console");
  request.setRequestHeader("X-CSRF-TOKEN", data.get("_csrf"));
  request.responseType = "document";
  if (sending) {
    request.upload.onprogress = ({ loaded, total }) => {
      sending.hidden = false;
      sending.querySelector("progress").value = loaded / total;
      sending.querySelector("output").value = `${Math.floor((100 * loaded) / total)}%`;
    };
  }
  request.onloadend = () => {
    form.ariaBusy = null;
    if (request.status === 204) {
      location.assign(request.getResponseHeader("Location"));
      return;
    }
    sending?.setAttribute("hidden", "");
    answer.replaceChildren(request.response?.querySelector(".notice") ?? noAnswer());
    answer.scrollIntoView({ block: "nearest" });
  };
  answer.replaceChildren();
  form.ariaBusy = "true";
  request.send(sending ? data : new URLSearchParams(data));
}

function noAnswer() {
  const notice = document.createElement("p");
  notice.className = "notice bad";
  notice.textContent = document.body.dataset.unanswered;
  return notice;
}

const zone = document.querySelector(".drop");
if (zone) {
  const input = zone.querySelector("input");
  const showNames = () => {
    zone.querySelector("output").value = [...input.files].map((file) => file.name).join(", ");
    // An offer to rerun was made for the files that were here before.
    input.form.querySelector(".answer").replaceChildren();
  };
  input.addEventListener("change", showNames);
  // The whole page takes the drop: beside the zone, the browser would open the file and lose the form.
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    if (event.dataTransfer.files.length > 0) {
      input.files = event.dataTransfer.files;
      showNames();
    }
  });
}
