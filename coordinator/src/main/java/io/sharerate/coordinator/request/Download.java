package io.sharerate.coordinator.request;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** A file that is written while it is sent. If writing fails midway, the server breaks the connection. */
public record Download(String fileName, String contentType, Body body) {
    public static final String CSV = "text/csv;charset=UTF-8";
    public static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    /** Writes the file's bytes, and leaves the stream open. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A user's text as part of a file's name. */
    public static String namePart(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}_-]", "_");
    }

    public void send(HttpServletResponse response) throws IOException {
        response.setContentType(contentType);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(fileName, StandardCharsets.UTF_8)
                        .build()
                        .toString());
        try {
            body.writeTo(response.getOutputStream());
        } catch (RuntimeException e) {
            if (!response.isCommitted()) {
                throw e;
            }
            // Without its cause: Spring takes some for a client that has left, and then ends the answer as if whole.
            IllegalStateException broken = new IllegalStateException("The download of " + fileName + " was broken off");
            broken.addSuppressed(e);
            throw broken;
        }
    }
}
