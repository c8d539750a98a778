@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param boolean multiple
<label class="drop">
  <strong>${ui.t("upload.drop")}</strong>
  <small>${ui.t(multiple ? "upload.formats" : "upload.format")}</small>
  <input class="unseen" type="file" name="file" multiple="${multiple}" required>
  <output></output>
</label>
