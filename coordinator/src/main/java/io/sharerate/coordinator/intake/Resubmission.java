package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.service.Json;
import io.sharerate.sheet.ReadSettings;
import java.util.Arrays;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A call that submits a job's files again. It starts from that job's options, and a parameter that is given empty goes
 * back to its default. {@code force} is never taken over, because it approved another change.
 *
 * @param given what the call's own parameters ask for
 * @param parameters those parameters as they were typed, which tell what was left unsaid
 */
public record Resubmission(JobRequest given, Map<String, String[]> parameters) {
    /** The upload that a check was made for. */
    public static JobRequest sending(JobRequest checked) {
        return new Resubmission(JobParameters.DEFAULT.with(checked.source()), Map.of())
                .over(checked)
                .withCheck(false);
    }

    public JobRequest over(JobRequest earlier) {
        return new JobRequest(
                        from("review", earlier).review(),
                        given.force(),
                        from("restartable", earlier).restartable(),
                        from("chunkRows", earlier).chunkRows(),
                        from("note", earlier).note(),
                        JobSource.upload(
                                from("scope", earlier).source().scope(),
                                settings(earlier),
                                from("saveLayout", earlier).source().saveLayout()))
                .withCheck(from("check", earlier).check());
    }

    private JobRequest from(String parameter, JobRequest earlier) {
        return parameters.containsKey(parameter) ? given : earlier;
    }

    /** Goes by the settings' names, so that a new setting is taken over without a line here. */
    private ReadSettings settings(JobRequest earlier) {
        ObjectNode kept = Json.MAPPER.valueToTree(earlier.source().settingsOrDefault());
        JsonNode defaults = Json.MAPPER.valueToTree(ReadSettings.DEFAULT);
        for (String setting : defaults.propertyNames()) {
            // The parameters "column" and "right" fill the settings "columns" and "rights".
            if (isGivenEmpty(setting) || isGivenEmpty(setting.replaceFirst("s$", ""))) {
                kept.set(setting, defaults.get(setting));
            }
        }
        ObjectNode merged = Json.MAPPER.valueToTree(
                given.source().settingsOrDefault().over(Json.MAPPER.treeToValue(kept, ReadSettings.class)));
        merged.put(
                "skipInvalid",
                from("skipInvalid", earlier).source().settingsOrDefault().skipInvalid());
        return Json.MAPPER.treeToValue(merged, ReadSettings.class).checked();
    }

    private boolean isGivenEmpty(String parameter) {
        return Arrays.stream(parameters.getOrDefault(parameter, new String[0])).anyMatch(String::isBlank);
    }
}
