package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.service.Failures;
import jakarta.servlet.http.HttpServletRequest;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.coyote.BadRequestException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.util.ClassUtils;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.multipart.support.MissingServletRequestPartException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Puts whatever went wrong with a request into a plain sentence. */
public final class Explanations {
    private static final Logger LOG = LoggerFactory.getLogger(Explanations.class);

    /** A full disk, and a full table. */
    private static final Set<Integer> DATABASE_FULL = Set.of(1021, 1114);

    private Explanations() {}

    /** The explanation, having logged a failure that is not the caller's fault. */
    public static RefusedException logged(HttpServletRequest request, Exception failure) {
        RefusedException refusal = of(failure);
        if (refusal.status() == HttpStatus.INTERNAL_SERVER_ERROR.value()) {
            LOG.error("{} {} failed", request.getMethod(), request.getRequestURI(), failure);
        } else if (refusal.status() > HttpStatus.INTERNAL_SERVER_ERROR.value()) {
            LOG.warn("{} {} failed: {}", request.getMethod(), request.getRequestURI(), Failures.describe(failure));
        }
        return refusal;
    }

    private static RefusedException of(Throwable failure) {
        RefusedException refusal = ExceptionUtils.throwableOfType(failure, RefusedException.class);
        if (refusal != null) {
            return refusal;
        }
        if (Failures.isWaiting(failure)) {
            return new RefusedException(503, "unavailable", "The database is away or busy. Try again in a moment.");
        }
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof SQLException sql && DATABASE_FULL.contains(sql.getErrorCode())) {
            return new RefusedException(507, "database-full", "The database is full. Try again once it has room.");
        }
        if (isOwnDisk(failure, cause)) {
            return new RefusedException(
                    507, "temp-folder", "The coordinator cannot write to its temporary folder. Its log says why.");
        }
        if (failure instanceof BindException binding && binding.getFieldError() != null) {
            FieldError field = binding.getFieldError();
            return field.contains(TypeMismatchException.class)
                    ? of(field.unwrap(TypeMismatchException.class))
                    : RefusedException.badRequest(field.getField() + " is not valid.");
        }
        if (failure instanceof TypeMismatchException mismatch) {
            return mustBe(
                    Objects.requireNonNullElse(mismatch.getPropertyName(), "A value"), mismatch.getRequiredType());
        }
        if (failure instanceof MissingServletRequestParameterException missing) {
            return RefusedException.badRequest(missing.getParameterName() + " is required.");
        }
        if (failure instanceof MissingServletRequestPartException missing) {
            return RefusedException.badRequest(
                    "Send the file in a multipart field named " + missing.getRequestPartName() + ".");
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return ofBody(failure.getCause());
        }
        if (failure instanceof HttpMediaTypeNotSupportedException unsupported) {
            return new RefusedException(
                    415,
                    "unsupported-media-type",
                    "Send the body with the Content-Type "
                            + unsupported.getSupportedMediaTypes().stream()
                                    .findFirst()
                                    .orElse(MediaType.APPLICATION_JSON)
                            + ".");
        }
        if (failure instanceof ErrorResponse standard) {
            return ofStatus(standard.getStatusCode().value());
        }
        InvalidParameterException unreadable = ExceptionUtils.throwableOfType(failure, InvalidParameterException.class);
        if (unreadable != null) {
            return ofStatus(unreadable.getErrorCode());
        }
        if (failure instanceof MultipartException) {
            return RefusedException.badRequest(
                    "The body must be complete multipart/form-data, with the file in a field named file.");
        }
        return ofStatus(failure instanceof RequestRejectedException ? 400 : 500);
    }

    /** A failed write to a file has no class of its own. Tomcat gives one to each failure of the client's connection. */
    private static boolean isOwnDisk(Throwable failure, Throwable cause) {
        if (cause instanceof FileSystemException || cause instanceof FileNotFoundException) {
            return true;
        }
        return cause.getClass() == IOException.class
                && (failure instanceof MultipartException
                        || ExceptionUtils.indexOfType(failure, InvalidParameterException.class) >= 0)
                && ExceptionUtils.indexOfType(failure, BadRequestException.class) < 0;
    }

    private static RefusedException ofStatus(int status) {
        return switch (status) {
            case 404 -> RefusedException.notFound("There is nothing at this address.");
            case 405 ->
                new RefusedException(
                        405, "method-not-allowed", "This address takes only the methods in the Allow header.");
            case 406 ->
                new RefusedException(
                        406, "not-acceptable", "The answer is of a type that the Accept header rules out.");
            case 413 ->
                new RefusedException(
                        413, "too-large", "The request is larger, or has more parts, than this server takes.");
            default ->
                status < 500
                        ? new RefusedException(
                                status, "bad-request", "The request is malformed. Check how it is encoded.")
                        : new RefusedException(
                                500, "internal", "Something went wrong. The coordinator's log says what.");
        };
    }

    private static RefusedException ofBody(@Nullable Throwable cause) {
        if (cause instanceof UnrecognizedPropertyException unknown) {
            return RefusedException.badRequest("The body has an unknown member, " + unknown.getPropertyName() + ".");
        }
        if (cause instanceof MismatchedInputException mismatch
                && !mismatch.getPath().isEmpty()) {
            JacksonException.Reference member = mismatch.getPath().get(0);
            return mustBe(String.valueOf(member.getPropertyName()), mismatch.getTargetType());
        }
        return RefusedException.badRequest("The body must be a JSON object.");
    }

    private static RefusedException mustBe(String name, @Nullable Class<?> type) {
        Class<?> wanted = type == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(type);
        if (wanted.isEnum()) {
            return RefusedException.badRequest(name + " must be one of "
                    + Arrays.stream(wanted.getEnumConstants())
                            .map(String::valueOf)
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        Map<Class<?>, String> forms = Map.of(
                Boolean.class, "true or false",
                Integer.class, "a whole number, up to " + Integer.MAX_VALUE,
                Long.class, "a whole number",
                LocalDate.class, "a date such as 2026-03-15",
                String.class, "text");
        return RefusedException.badRequest(name + " must be " + forms.getOrDefault(wanted, "of another type") + ".");
    }
}
