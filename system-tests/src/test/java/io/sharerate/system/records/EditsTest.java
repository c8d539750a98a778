package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EditsTest extends EditsTestBase {
    private static final String SENT = "A=60 B=40";
    private static final String EDITED = "A=60 SUSPENSE=40";

    @Test
    void anEditIsAnOrdinaryJob() {
        api.publish(month, file("T1 " + SENT, "T2 A=100"));
        String opened =
                read(monthPath + "/splits", naming("T1")).path("version").asString();
        Map<String, Object> body = Map.of("lines", lines(EDITED), "version", opened);

        assertRefused(put(month, "T1", body), 400, "bad-request", "note is required");
        assertRefused(put(month, "T1", Map.of("lines", List.of()), "note=x"), 400, "bad-request", "from 1 to");
        assertRefused(api.delete(monthPath + "/edits", naming("T1")), 404, "not-found", "No edit of T1");
        assertRefused(
                put(month, "T1", Map.of("lines", List.of(Map.of("share", 100))), "note=x"),
                400,
                "bad-request",
                "holder is required");
        long tooMuch =
                put(month, "T1", Map.of("lines", lines("A=60 B=60")), "note=x").jobId();
        api.awaitStatus(tooMuch, JobStatus.REJECTED);
        assertThat(items(read("/api/jobs/" + tooMuch + "/problems"), "/message"))
                .singleElement()
                .asString()
                .contains("120");
        long tooLittle =
                put(month, "T1", Map.of("lines", lines("A=60")), "note=x").jobId();
        assertThat(each(api.awaitStatus(tooLittle, JobStatus.AWAITING_APPROVAL).path("holds"), "/cause"))
                .containsExactly("INCOMPLETE_SPLITS");
        assertThat(standing(month)).isEmpty();
        api.post("/api/jobs/" + tooLittle + "/abandon").expect(200);

        long waiting = put(month, "T1", body, "note=x", "review=true").jobId();
        api.awaitStatus(waiting, JobStatus.AWAITING_APPROVAL);
        api.publish(month, file("T1 A=50 B=50", "T2 A=100"));
        assertRefused(put(month, "T1", body, "note=x"), 409, "changed-since", "since you opened it");
        api.post("/api/jobs/" + waiting + "/approve").expect(200);
        assertThat(api.awaitStatus(waiting, JobStatus.REJECTED).path("failure").asString())
                .contains("since you opened it");
        assertThat(published(month, "T1")).isEqualTo("A=50 B=50");

        api.post(monthPath + "/close", "reason=Paid").expect(200);
        assertRefused(put(month, "T1", Map.of("lines", lines(EDITED)), "note=x"), 409, "month-closed", "closed");
    }

    @Test
    void anEditOutlastsFilesThatSendWhatItOverrodeAndCanStillBeUndone() {
        Path nightly = file("T1 " + SENT, "T2 A=100");
        api.publish(month, nightly);
        long edit = edit(month, "T1", EDITED);
        complete(put(month, "NEW", Map.of("lines", lines("C=100"), "version", "none"), "note=Unclaimed"));

        assertRefused(api.upload(month, nightly), 409, "already-applied", "");
        assertThat(outcomes(send(month, file("T1 " + SENT, "T2 A=100", "T3 A=100"))))
                .containsExactly("NEW STOOD", "T1 STOOD");
        send(second, file("T1 " + SENT, "T2 A=100", "T3 A=100"));
        assertThat(List.of(published(month, "T1"), published(second, "T1"))).containsOnly(EDITED);
        assertThat(published(second, "NEW")).isEqualTo("C=100");

        JsonNode undone = complete(api.post("/api/jobs/" + edit + "/undo"));
        assertThat(published(month, "T1")).isEqualTo(SENT);
        assertThat(values(undone, "/laterMonths/0")).isEqualTo(second.toString());
        refresh(second);
        assertThat(published(second, "T1")).isEqualTo(SENT);

        assertThat(outcomes(send(second, file("NEW C=100", "T1 " + SENT, "T2 A=100", "T3 A=100"))))
                .containsExactly("NEW MATCHED");
        assertThat(standing(second)).isEmpty();
        assertThat(standing(month)).containsExactly("NEW true");
    }

    @Test
    void aThirdSplitWaitsEvenWithForceAndTheApproverChoosesForEach() {
        api.publish(month, file("T1 " + SENT, "T2 " + SENT, "T3 A=100"));
        edit(month, "T1", EDITED);
        long other = edit(month, "T2", EDITED);
        Path changed = file("T1 C=100", "T2 C=100", "T3 A=100");

        long declined = api.upload(month, changed, "force=true").jobId();
        JsonNode held = api.awaitStatus(declined, JobStatus.AWAITING_APPROVAL);
        assertThat(each(held.path("holds"), "/cause", "/count")).containsExactly("EDIT_CONFLICT 2");
        assertThat(values(
                        held.at("/edits/0"), "/outcome", "/overridden/1/holder", "/edited/1/holder", "/sent/0/holder"))
                .isEqualTo("CONFLICT B SUSPENSE C");
        assertRefused(
                api.post("/api/jobs/" + declined + "/approve", "takeFile=" + declined), 400, "bad-request", "conflict");
        api.post("/api/jobs/" + declined + "/abandon").expect(200);

        long job = api.submit(month, changed);
        String seen = api.awaitStatus(job, JobStatus.AWAITING_APPROVAL)
                .path("fingerprint")
                .asString();
        api.post("/api/jobs/" + job + "/approve", "fingerprint=" + seen, "takeFile=" + other)
                .expect(200);
        assertThat(outcomes(api.awaitCompleted(job))).containsExactly("T1 KEPT", "T2 REPLACED");
        assertThat(List.of(published(month, "T1"), published(month, "T2"))).containsExactly(EDITED, "C=100");
        assertThat(outcomes(send(second, changed))).containsExactly("T1 STOOD");

        complete(api.delete("/api/months/" + second + "/edits", naming("T1")));
        assertThat(List.of(published(month, "T1"), published(second, "T1"))).containsExactly(EDITED, "C=100");
        complete(api.post("/api/jobs/" + job + "/undo"));
        assertThat(standing(month)).containsExactly("T1 true", "T2 true");
    }

    @Test
    void aFileThatWaitedDoesNotGoOverAnEditMadeMeanwhile() {
        api.publish(month, file("T1 " + SENT, "T2 A=100"));
        long job = api.submit(second, file("T1 C=100", "T2 A=100"), "review=true");
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        edit(month, "T1", EDITED);

        api.post("/api/jobs/" + job + "/approve").expect(200);

        assertThat(each(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL).path("holds"), "/cause"))
                .containsExactly("CHANGED_SINCE_APPROVAL", "EDIT_CONFLICT");
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);
        assertThat(published(second, "T1")).isEqualTo(EDITED);
    }

    @Test
    void anEditOfASplitThatAWaitingFileLeavesAloneAsksNobodyAgain() {
        api.publish(month, file("T1 " + SENT, "T2 A=100"));
        long job = api.submit(month, file("T1 " + SENT, "T2 C=100"), "review=true");
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        edit(month, "T1", EDITED);

        api.post("/api/jobs/" + job + "/approve").expect(200);

        assertThat(outcomes(api.awaitCompleted(job))).containsExactly("T1 STOOD");
        assertThat(List.of(published(month, "T1"), published(month, "T2"))).containsExactly(EDITED, "C=100");
    }

    @Test
    void monthsThatExistAreOutdatedUnlessThePartnerHasMovedOn() {
        api.publish(month, file("T1 " + SENT, "T2 " + SENT));
        api.publish(second, file("T1 " + SENT, "T2 C=100"));
        complete(api.post("/api/months/" + third + "/carry-forward", "partner=" + partner));
        edit(month, "T1", EDITED);
        edit(month, "T2", EDITED);
        assertThat(standing(third)).containsExactly("T1 false");
        assertThat(values(read("/api/months/" + second), "/outdatedSplits")).isEqualTo("1");

        refresh(second);

        assertThat(List.of(published(second, "T1"), published(third, "T1"))).containsOnly(EDITED);
        assertThat(List.of(published(second, "T2"), published(third, "T2"))).containsOnly("C=100");
        assertThat(values(read("/api/months/" + third), "/outdatedSplits")).isEqualTo("0");
        assertThat(outcomes(send(second, file("T1 " + SENT, "T2 D=100")))).containsExactly("T1 STOOD", "T2 LAPSED");

        complete(api.delete(monthPath + "/edits", naming("T1")));
        refresh(second);
        assertThat(List.of(published(month, "T1"), published(second, "T1"), published(third, "T1")))
                .containsOnly(SENT);
    }

    @Test
    void anEditOutlastsADeleteAPurgeAndAFileThatDropsItsCatalog() {
        Path nightly = file("T1 " + SENT, "T2 A=100");
        api.publish(month, nightly);
        edit(second, "T1", EDITED);
        assertThat(published(second, "T2")).isEqualTo("A=100");
        assertThat(values(read("/api/months/" + second + "/partners"), "/catalogs/0/carriedFrom"))
                .isEqualTo(month.toString());

        complete(api.delete("/api/months/" + second + "/rates", "force=true"));
        assertThat(standing(second)).containsExactly("T1 false");
        try {
            api.patch("/api/settings", "revisionDays=0").expect(200);
            api.awaitCompleted(id(
                    api.post("/api/purge", "month=" + second).expect(202).json().at("/items/0")));
        } finally {
            api.patch("/api/settings", "revisionDays=-1").expect(200);
        }
        send(second, nightly);
        assertThat(List.of(published(month, "T1"), published(second, "T1"))).containsExactly(SENT, EDITED);

        long dropping = api.upload(second, csv(HEADER, "@,T9,COPYRIGHT,A,100"), "scope=month", "force=true")
                .jobId();
        assertThat(outcomes(api.awaitStatus(dropping, JobStatus.AWAITING_APPROVAL)))
                .containsExactly("T1 CONFLICT");
        api.post("/api/jobs/" + dropping + "/approve").expect(200);
        api.awaitCompleted(dropping);
        assertThat(List.of(published(second, "T1"), published(second, "T2"))).containsExactly(EDITED, "");
    }

    @Test
    void aHandoverFollowsThePartnersLinesAndNotTheEdit() {
        api.publish(month, file("T1 " + SENT, "T2 " + SENT));
        edit(month, "T1", EDITED);
        edit(month, "T2", EDITED);
        String day = "," + month.atDay(15);
        Path changes = csv(
                HEADER + ",start_date", "@,T1,MASTER,C,100" + day, "@,T2,MASTER,A,60" + day, "@,T2,MASTER,B,40" + day);

        long job = api.submit(month, changes, "scope=tracks");

        assertThat(outcomes(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL)))
                .containsExactly("T1 CONFLICT", "T2 STOOD");
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);
        complete(api.delete(monthPath + "/edits", naming("T1")));
        assertThat(published(month, "T1")).isEqualTo(SENT + " C=100");
    }

    @Test
    void aSplitIsInheritedAgainOnceItsEditHasEnded() {
        String edits = "/api/months/" + second + "/edits";
        api.publish(month, file("T1 " + SENT, "T2 " + SENT, "T3 " + SENT, "T4 " + SENT));
        edit(month, "T3", EDITED);
        edit(second, "T1", EDITED);
        edit(second, "T2", EDITED);
        complete(api.delete(edits, naming("T1")));
        complete(api.delete(edits, naming("T3")));
        complete(api.upload(month, file("T1 C=100", "T2 C=100"), "scope=tracks"));

        refresh(second);
        assertThat(List.of(published(second, "T1"), published(second, "T2"), published(second, "T3")))
                .containsExactly("C=100", EDITED, SENT);

        complete(api.delete(edits, naming("T2")));
        refresh(second);
        assertThat(published(second, "T2")).isEqualTo("C=100");
    }

    @Test
    void anEditUnderARightThatThePartnerLacksWaits() {
        api.publish(month, file("T1 " + SENT));
        String[] split = {"partner=" + partner, "track=T1", "right=COPYRIGHT", "note=x"};

        long job = sendJson(api, "PUT", monthPath + "/splits", Map.of("lines", lines(EDITED)), split)
                .jobId();

        assertThat(each(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL).path("holds"), "/cause"))
                .containsExactly("EDIT_OF_NEW_RIGHT");
        api.post("/api/jobs/" + job + "/abandon").expect(200);
    }

    @Test
    void anEditOfATrackThatThePartnerLacksWaitsAndOnlyOnce() {
        api.publish(month, file("T1 " + SENT));

        long job = put(month, "T11", Map.of("lines", lines(EDITED)), "note=x").jobId();

        assertThat(each(api.awaitStatus(job, JobStatus.AWAITING_APPROVAL).path("holds"), "/cause", "/detail"))
                .containsExactly("EDIT_OF_NEW_TRACK T11");
        api.post("/api/jobs/" + job + "/approve").expect(200);
        api.awaitCompleted(job);
        edit(second, "T11", "C=100");
    }

    @Test
    void theLinesGetTheChecksOfAFile() {
        api.publish(month, csv("partner,track_id,holder,share", "@,T1,A,100"));
        Map<List<?>, String> causes = Map.of(
                List.of(Map.of("holder", "A", "share", 50), Map.of("share", 50)), "NO_HOLDER",
                lines("H1/H2=100"), "SEVERAL_IDS",
                lines("A=101"), "SHARE_RANGE",
                List.of(Map.of("holder", "A", "share", 100, "endDate", "1970-01-01")), "PLACEHOLDER_DATE");
        String[] split = {"partner=" + partner, "track=T1", "right=ALL", "note=x"};

        causes.forEach((lines, cause) -> {
            long job = sendJson(api, "PUT", monthPath + "/splits", Map.of("lines", lines), split)
                    .jobId();
            api.awaitStatus(job, JobStatus.REJECTED);
            assertThat(items(read("/api/jobs/" + job + "/problems"), "/cause")).contains(cause);
        });

        JsonNode job =
                complete(sendJson(api, "PUT", monthPath + "/splits", Map.of("lines", lines("A=99.5 똠=0.5")), split));
        assertThat(values(job, "/warnings")).isEqualTo("0");
        assertThat(published(month, "T1")).isEqualTo("A=99.5 똠=0.5");
    }

    @Test
    void aSuspenseIdMayStandBesideHoldersThatGoByName() {
        api.publish(
                month, csv("partner,track_id,right_type,holder_name,share", "@,T1,MASTER,Ara,60", "@,T1,MASTER,Bo,40"));
        List<Map<String, Object>> lines =
                List.of(Map.of("holderName", "Ara", "share", 60), Map.of("holder", "SUSPENSE", "share", 40));

        complete(put(month, "T1", Map.of("lines", lines), "note=x"));

        assertThat(standing(month)).containsExactly("T1 true");
    }

    @Test
    void theColumnsThatAnEditFillsAreNotThePartners() {
        api.publish(month, file("T1 " + SENT, "T2 A=100"));
        complete(put(
                month,
                "T1",
                Map.of("lines", List.of(Map.of("holder", "C", "holderName", "Lune, Ara", "share", 100))),
                "note=x"));

        assertThat(outcomes(send(month, file("T1 C=100", "T2 A=100")))).containsExactly("T1 MATCHED");
    }

    @Test
    void theCommandLineEditsChoosesAndLists() throws IOException {
        api.publish(month, csv(HEADER + ",holder_name", "@,T1,MASTER,A,60,Ara", "@,T1,MASTER,B,40,Bo"));
        Cli cli = Cli.of(api);

        cli.run(
                        "edit",
                        month,
                        "--partner",
                        partner,
                        "--track",
                        "T1",
                        "--right",
                        "MASTER",
                        "A=60",
                        "SUSPENSE=40",
                        "--note",
                        "Disputed")
                .expect(0);

        JsonNode split = read(monthPath + "/splits", naming("T1"));
        assertThat(each(split.path("lines"), "/holder", "/holderName", "/share"))
                .containsExactly("A Ara 60", "SUSPENSE - 40");
        assertThat(cli.run("edits", month).expect(0).out()).contains(partner, "T1", "Disputed");
        String edit = values(split, "/edit/job");
        assertThat(cli.run("upload", csv(HEADER + ",holder_name", "@,T1,MASTER,C,100,Cy"), "--month", month)
                        .expect(4)
                        .out())
                .contains("B Bo", "SUSPENSE", "C Cy", "--take-file " + edit);
        cli.run("approve", values(read("/api/jobs", "month=" + month), "/items/0/id"), "--take-file", edit)
                .expect(0);
        assertThat(published(month, "T1")).isEqualTo("C=100");
    }
}
