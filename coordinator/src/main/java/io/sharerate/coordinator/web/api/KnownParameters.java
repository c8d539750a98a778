package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.intake.UploadParameters;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.ReadOption;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses a change with a parameter that it does not take. Passed over, a mistyped one could widen the change. */
@Component
class KnownParameters implements HandlerInterceptor, WebMvcConfigurer {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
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
        }
        return true;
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
