@import io.sharerate.coordinator.request.FormSnapshot
@param FormSnapshot snapshot
<input type="hidden" name="seen" value="${snapshot.toString()}">
