package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.UploadParameters;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.ReadOption;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.MultipartRequest;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses a change with a parameter, a file or a body that it does not take. Passed over, one could widen the change. */
@Component
class KnownParameters implements HandlerInterceptor, WebMvcConfigurer {
    private static final String FILE = "file";

    /** Some clients send one of these with every call. */
    private static final Set<String> EMPTY_BODIES = Set.of("", "{}", "null");

    private static final int BYTES_LOOKED_AT = 100;

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException {
        if (handler instanceof HandlerMethod method && !Set.of("GET", "HEAD").contains(request.getMethod())) {
            Set<String> known = Arrays.stream(method.getMethod().getParameters())
                    .flatMap(KnownParameters::names)
                    .collect(Collectors.toCollection(TreeSet::new));
            known.add("lang");
            if (takesReadOptions(method)) {
                Stream.of(ReadOption.values()).map(ReadOption::parameter).forEach(known::add);
            }
            for (String name : request.getParameterMap().keySet()) {
                if (!known.contains(name)) {
                    throw new RefusedException(ErrorCode.UNKNOWN_PARAMETER, name, String.join(", ", known));
                }
            }
            if (request instanceof MultipartRequest parts) {
                requireFilesTaken(parts, method);
            } else if (parameterWith(RequestBody.class, method).isEmpty()) {
                requireNoBody(request);
            }
        }
        return true;
    }

    private static void requireFilesTaken(MultipartRequest parts, HandlerMethod method) {
        parts.getMultiFileMap().forEach((name, files) -> {
            Parameter taker = parameterWith(RequestPart.class, method)
                    .orElseThrow(() -> new RefusedException(ErrorCode.UNEXPECTED_BODY));
            if (!name.equals(FILE)) {
                throw new RefusedException(ErrorCode.NO_FILE_PART, FILE);
            }
            if (files.size() > 1 && taker.getType() == MultipartFile.class) {
                throw new RefusedException(ErrorCode.SEVERAL_FILES);
            }
        });
    }

    /** A form has been read as parameters by now. */
    private static void requireNoBody(HttpServletRequest request) throws IOException {
        String start = new String(request.getInputStream().readNBytes(BYTES_LOOKED_AT), StandardCharsets.UTF_8);
        if (!EMPTY_BODIES.contains(StringUtils.trimAllWhitespace(start))) {
            throw new RefusedException(ErrorCode.UNEXPECTED_BODY);
        }
    }

    private static Optional<Parameter> parameterWith(Class<? extends Annotation> annotation, HandlerMethod method) {
        return Arrays.stream(method.getMethod().getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(annotation))
                .findFirst();
    }

    static boolean takesReadOptions(HandlerMethod method) {
        return List.of(method.getMethod().getParameterTypes()).contains(UploadParameters.class);
    }

    private static Stream<String> names(Parameter parameter) {
        if (parameter.isAnnotationPresent(RequestParam.class)) {
            return Stream.of(parameter.getName());
        }
        return parameter.getType().isRecord() && !parameter.isAnnotationPresent(RequestBody.class)
                ? Arrays.stream(parameter.getType().getRecordComponents()).map(RecordComponent::getName)
                : Stream.empty();
    }
}
