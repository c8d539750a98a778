package io.sharerate.service;

import java.util.UUID;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** This process. Its name is for people; its ID differs after every start. */
@Component
public final class Instance {
    private final String name;
    private final String id;

    Instance(@Value("${sharerate.instance:${spring.application.name}-${HOSTNAME:${random.uuid}}}") String name) {
        this.name = name;
        this.id = name + "/" + UUID.randomUUID();
    }

    public String name() {
        return name;
    }

    public String id() {
        return id;
    }
}
