package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.request.Download;
import io.sharerate.model.ReadOption;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import io.swagger.v3.oas.annotations.servers.Server;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.time.YearMonth;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The parts of the OpenAPI document that are not taken from the controllers. */
@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(
        info =
                @Info(
                        title = "sharerate",
                        version = "1",
                        description = "Monthly share rates. Every error is RFC 9457 problem details."),
        servers = @Server(url = "/"),
        security = @SecurityRequirement(name = "token"))
@SecurityScheme(name = "token", type = SecuritySchemeType.HTTP, scheme = "bearer")
class OpenApi {
    static {
        SpringDocUtils.getConfig().replaceWithSchema(YearMonth.class, new StringSchema().example("2026-03"));
    }

    /** What no controller's signature shows: the errors, and the files that are streamed. */
    @Bean
    OpenApiCustomizer errorsAndDownloads() {
        Schema<?> problem = new ObjectSchema()
                .addProperty("type", new StringSchema().example("urn:sharerate:problem:not-found"))
                .addProperty("title", new StringSchema())
                .addProperty("status", new IntegerSchema())
                .addProperty("detail", new StringSchema());
        ApiResponse error =
                response("Problem details", "application/problem+json", new Schema<>().$ref("ProblemDetails"));
        return api -> api.schema("ProblemDetails", problem)
                .getPaths()
                .forEach((path, item) -> item.readOperations().forEach(call -> {
                    call.getResponses().addApiResponse("default", error);
                    if (path.endsWith(".xlsx") || path.endsWith(".csv")) {
                        String type = path.endsWith(".csv") ? Download.CSV : Download.XLSX;
                        call.getResponses().addApiResponse("200", response("The file", type, new BinarySchema()));
                    }
                }));
    }

    @Bean
    OperationCustomizer readOptions() {
        return (operation, method) -> {
            if (KnownParameters.takesReadOptions(method)) {
                for (ReadOption option : ReadOption.values()) {
                    operation.addParametersItem(new QueryParameter()
                            .name(option.parameter())
                            .description(option.description())
                            .required(false)
                            .schema(
                                    option.isRepeatable()
                                            ? new ArraySchema().items(new StringSchema())
                                            : new StringSchema()));
                }
            }
            return operation;
        };
    }

    private static ApiResponse response(String description, String type, Schema<?> schema) {
        return new ApiResponse()
                .description(description)
                .content(new Content().addMediaType(type, new MediaType().schema(schema)));
    }
}
