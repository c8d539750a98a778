package io.sharerate.service.startup;

import com.mysql.cj.conf.ConnectionUrl;
import com.mysql.cj.conf.HostInfo;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.context.event.ApplicationPreparedEvent;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationListener;
import org.springframework.core.env.Environment;

/** Names every missing setting at once, before anything is started. */
class RequiredSettings implements ApplicationListener<ApplicationPreparedEvent> {
    @Override
    public void onApplicationEvent(ApplicationPreparedEvent event) {
        check(event.getApplicationContext().getEnvironment());
    }

    static void check(Environment settings) {
        List<String> missing = values(settings, "sharerate.required-settings").stream()
                .filter(name -> values(settings, name).stream().allMatch(String::isBlank))
                .map(name -> name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"))
                .toList();
        if (!missing.isEmpty()) {
            throw new StartupFailure("Set " + String.join(", ", missing) + ". See docs/configuration.md.");
        }
        database(settings);
        if (!settings.getProperty("sharerate.topic-prefix", "").matches("[A-Za-z0-9._-]{1,200}")) {
            throw new StartupFailure(
                    "SHARERATE_TOPIC_PREFIX must be 1 to 200 letters, digits, dots, dashes or underscores.");
        }
    }

    /** The server and database of the JDBC URL, without the rest, which may hold passwords. */
    static String database(Environment settings) {
        String form = "SPRING_DATASOURCE_URL must have the form jdbc:mysql://HOST:PORT/DATABASE.";
        HostInfo host;
        try {
            host = ConnectionUrl.getConnectionUrlInstance(settings.getProperty("spring.datasource.url"), null)
                    .getMainHost();
        } catch (RuntimeException quotesTheUrl) {
            throw new StartupFailure(form);
        }
        if (host == null || host.getDatabase().isEmpty()) {
            throw new StartupFailure(form);
        }
        return host.getHostPortPair() + "/" + host.getDatabase();
    }

    static List<String> values(Environment settings, String name) {
        return Binder.get(settings).bind(name, Bindable.listOf(String.class)).orElseGet(List::of);
    }
}
