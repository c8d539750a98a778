package io.sharerate.coordinator.web;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.service.Failures;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.coyote.BadRequestException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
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

/** Finds the {@link ErrorCode} for whatever went wrong with a request. */
final class ExceptionTranslator {

    /** A full disk, and a full table. */
    private static final Set<Integer> DATABASE_FULL = Set.of(1021, 1114);

    private static final int UNKNOWN = 0;

    private ExceptionTranslator() {}

    static RefusedException translate(Throwable failure) {
        RefusedException refusal = ExceptionUtils.throwableOfType(failure, RefusedException.class);
        if (refusal != null) {
            return refusal;
        }
        if (Failures.isWaiting(failure)) {
            return new RefusedException(ErrorCode.DATABASE_AWAY);
        }
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof SQLException sql && DATABASE_FULL.contains(sql.getErrorCode())) {
            return new RefusedException(ErrorCode.DATABASE_FULL);
        }
        if (isOwnDisk(failure, cause)) {
            return new RefusedException(ErrorCode.TEMP_FOLDER);
        }
        if (failure instanceof BindException binding && binding.getFieldError() != null) {
            FieldError field = binding.getFieldError();
            return field.contains(TypeMismatchException.class)
                    ? translate(field.unwrap(TypeMismatchException.class))
                    : new RefusedException(ErrorCode.NOT_VALID, UserText.subject(field.getField()));
        }
        if (failure instanceof TypeMismatchException mismatch) {
            return mustBe(
                    Objects.requireNonNullElse(mismatch.getPropertyName(), "A value"), mismatch.getRequiredType());
        }
        if (failure instanceof MissingServletRequestParameterException missing) {
            return new RefusedException(ErrorCode.REQUIRED, UserText.subject(missing.getParameterName()));
        }
        if (failure instanceof MissingServletRequestPartException missing) {
            return new RefusedException(ErrorCode.NO_FILE_PART, missing.getRequestPartName());
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return ofBody(failure.getCause());
        }
        if (failure instanceof HttpMediaTypeNotSupportedException unsupported) {
            return new RefusedException(
                    ErrorCode.UNSUPPORTED_MEDIA_TYPE,
                    unsupported.getSupportedMediaTypes().stream().findFirst().orElse(MediaType.APPLICATION_JSON));
        }
        int status = statusOf(failure);
        return new RefusedException(
                switch (status) {
                    case 404 -> ErrorCode.NO_SUCH_ADDRESS;
                    case 405 -> ErrorCode.METHOD_NOT_ALLOWED;
                    case 406 -> ErrorCode.NOT_ACCEPTABLE;
                    case 413 -> ErrorCode.TOO_LARGE;
                    case UNKNOWN ->
                        failure instanceof MultipartException ? ErrorCode.BROKEN_MULTIPART : ErrorCode.INTERNAL;
                    default -> status < 500 ? ErrorCode.MALFORMED : ErrorCode.INTERNAL;
                });
    }

    /** The status that Spring or Tomcat gave the failure, if any. */
    static int statusOf(Throwable failure) {
        if (failure instanceof ErrorResponse standard) {
            return standard.getStatusCode().value();
        }
        InvalidParameterException unreadable = ExceptionUtils.throwableOfType(failure, InvalidParameterException.class);
        if (unreadable != null) {
            return unreadable.getErrorCode();
        }
        return failure instanceof RequestRejectedException ? 400 : UNKNOWN;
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

    private static RefusedException ofBody(@Nullable Throwable cause) {
        if (cause instanceof UnrecognizedPropertyException unknown) {
            return new RefusedException(ErrorCode.UNKNOWN_MEMBER, unknown.getPropertyName());
        }
        if (cause instanceof MismatchedInputException mismatch
                && !mismatch.getPath().isEmpty()) {
            JacksonException.Reference member = mismatch.getPath().get(0);
            return mustBe(String.valueOf(member.getPropertyName()), mismatch.getTargetType());
        }
        return new RefusedException(ErrorCode.NOT_JSON);
    }

    private static RefusedException mustBe(String name, @Nullable Class<?> type) {
        Class<?> wanted = type == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(type);
        if (wanted.isEnum()) {
            return new RefusedException(
                    ErrorCode.NOT_ONE_OF, UserText.subject(name), StringUtils.join(wanted.getEnumConstants(), ", "));
        }
        Map<Class<?>, ErrorCode> codes = Map.of(
                Boolean.class, ErrorCode.NOT_BOOLEAN,
                Integer.class, ErrorCode.NOT_INTEGER,
                Long.class, ErrorCode.NOT_LONG,
                LocalDate.class, ErrorCode.NOT_DATE,
                String.class, ErrorCode.NOT_TEXT);
        return new RefusedException(codes.getOrDefault(wanted, ErrorCode.WRONG_TYPE), UserText.subject(name));
    }
}
