package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** An upload is refused only for its own faults. */
abstract class UploadChecks extends SiteChecks {
    UploadChecks(Site site) {
        super(site);
    }

    @Test
    void aLongKoreanFileNameIsTaken() {
        String name = "정산요율".repeat(20) + ".csv";

        var job = api.publish(month, rates.write(folder.resolve(name)));

        assertThat(job.at("/files/0/name").asString()).isEqualTo(name);
    }

    @Test
    void anUnwritableTempFolderIsTheServersFault() throws IOException {
        Path tmp = stack.dir().root().resolve("tmp").resolve(COORDINATOR);
        Path aside = Files.move(tmp, tmp.resolveSibling("aside"));
        // Permissions would not stop root.
        Files.createFile(tmp);
        try {
            assertThat(api.upload(month, write(rates)).expect(507).problem()).isEqualTo("temp-folder");
        } finally {
            Files.delete(tmp);
            Files.move(aside, tmp);
        }
        api.publish(month, write(rates));
    }

    @Test
    void aFullTableIsNamed() {
        stack.admin()
                .sql("CREATE TABLE tiny (text CHAR(200)) ENGINE MEMORY MAX_ROWS 1")
                .update();
        stack.admin().sql("""
                CREATE TRIGGER fill BEFORE INSERT ON upload_part FOR EACH ROW
                LOOP INSERT INTO tiny VALUES (''); END LOOP""").update();
        try {
            assertThat(api.upload(month, write(rates)).expect(507).problem()).isEqualTo("database-full");
        } finally {
            stack.admin().sql("DROP TRIGGER fill").update();
            stack.admin().sql("DROP TABLE tiny").update();
        }
        api.publish(month, write(rates));
    }
}
