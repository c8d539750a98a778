package io.sharerate.system.console;

import io.sharerate.system.harness.Api;
import java.util.Locale;
import java.util.Map;

/** A new partner and a user of it, who has both a password and a token. */
record PartnerUser(String code, Account account, Api api) {
    static PartnerUser create(Api admin, String code, String... spellings) {
        admin.send(Api.request("PUT", "/api/partners", "code=" + code)
                        .json(Map.of("name", code + " Music", "spellings", spellings, "defaultRight", "MASTER")))
                .expect(200);
        String name = code.toLowerCase(Locale.ROOT) + "-feed";
        admin.send(Api.request("POST", "/api/users")
                        .json(Map.of("name", name, "role", "PARTNER", "partner", code, "password", Account.PASSWORD)))
                .expect(201);
        return new PartnerUser(code, new Account(name), new Account(name).api(admin));
    }
}
