package io.sharerate.system.console;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import java.util.Locale;
import java.util.Map;

/** A user with a password, made for one test. */
record Account(String name) {
    static final String PASSWORD = "a long enough password";

    static Account create(Api admin, String role) {
        return create(admin, (Stack.freshPartner() + "-" + role).toLowerCase(Locale.ROOT), role);
    }

    static Account create(Api admin, String name, String role) {
        admin.send(Api.request("POST", "/api/users").json(Map.of("name", name, "role", role, "password", PASSWORD)))
                .expect(201);
        return new Account(name);
    }

    /** The API with a new token of this user's. */
    Api api(Api admin) {
        Response token = admin.send(Api.request("POST", "/api/tokens").json(Map.of("user", name, "label", name)));
        return admin.withToken(token.expect(201).json().path("token").asString());
    }

    void change(Api admin, Map<String, ?> change) {
        admin.send(Api.request("PATCH", "/api/users/" + name).json(change)).expect(200);
    }
}
