package io.sharerate.service;

import io.sharerate.model.WorkerKind;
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

    public static String deadLetters(String topic) {
        return topic + "-dlt";
    }

    /** Each topic that a service consumes has one group. */
    public static String group(String topic) {
        return topic + "-consumers";
    }
}
