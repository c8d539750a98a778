package io.sharerate.service;

import io.sharerate.model.WorkerKind;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The names of this installation's topics and consumer groups. */
@Component
public record Topics(@Value("${sharerate.topic-prefix}") String prefix) {
    public String jobs() {
        return prefix + ".jobs";
    }

    public String commands(WorkerKind kind) {
        return prefix + "." + kind.label();
    }

    public String acknowledgments() {
        return prefix + ".acknowledgments";
    }

    public String published() {
        return prefix + ".published";
    }

    public String closed() {
        return prefix + ".closed";
    }

    /** The topics that the services themselves consume. Each has a dead-letter topic. */
    public List<String> consumed() {
        return List.of(jobs(), commands(WorkerKind.DELETE), commands(WorkerKind.REGISTER), acknowledgments());
    }

    public static String deadLetters(String topic) {
        return topic + "-dlt";
    }

    /** Each topic that a service consumes has one group. */
    public static String group(String topic) {
        return topic + "-consumers";
    }
}
