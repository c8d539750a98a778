package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A button that would be refused is absent, and the page says why. */
class ConsoleOffersTest extends ClerkTestBase {
    @Test
    void aClosedMonthOffersNoChange() throws IOException {
        long done = publish("@,T1,A,100");
        api.awaitCompleted(api.send(Api.request(
                                "PUT",
                                "/api" + monthPage + "/splits",
                                "partner=" + partner,
                                "track=T2",
                                "right=MASTER",
                                "note=new",
                                "force=true")
                        .json(Map.of("lines", List.of(Map.of("holder", "B", "share", 100)))))
                .jobId());
        long waiting = awaitingReview(api, "@,T1,C,100");
        long rejected = api.upload(month, rates("@,T1,A,much")).jobId();
        api.awaitStatus(rejected, JobStatus.REJECTED);
        Map<String, String> buttons = Map.of(
                "/jobs/" + done, "/undo\"",
                "/jobs/" + waiting, "Review the changes",
                "/jobs/" + waiting + "/preview", "/approve\"",
                "/jobs/" + rejected, "Upload a mended file",
                monthPage + "/edits", "/end-edit\"",
                "/tracks?month=" + month, "/edit?",
                "/tracks/history?track=T1&date=" + month.atDay(1), "/edit?");
        List<String> forms = List.of(
                "/jobs/" + done + "/undo", monthPage + "/delete", monthPage + "/carry-forward", monthPage + "/close");
        buttons.forEach(
                (address, button) -> assertThat(page(address)).contains(button).doesNotContain(month + " is closed"));
        forms.forEach(form -> assertThat(page(form)).contains("action=\"" + form));

        api.post("/api" + monthPage + "/close", "reason=settled").expect(200);

        buttons.forEach((address, button) ->
                assertThat(page(address)).doesNotContain(button).contains(month + " is closed"));
        forms.forEach(form -> assertThat(clerk.call("GET", form).expect(409).text())
                .doesNotContain("action=\"" + form)
                .contains(month + " is closed"));
        assertThat(texts(api.job(waiting).path("actions"), "")).containsExactly("abandon");
        assertThat(texts(api.job(waiting).path("withheld"), "/message"))
                .containsExactly(api.post("/api/jobs/" + waiting + "/approve")
                        .expect(409)
                        .json()
                        .path("detail")
                        .asString());
        assertThat(page("/jobs/" + waiting)).contains(">Decline<");
        api.post("/api/jobs/" + waiting + "/abandon").expect(200);
    }

    @Test
    void onlyWhoMayApproveIsOfferedIt() throws IOException {
        api.patch("/api/settings", "separateApprover=true").expect(200);
        long job = awaitingReview(api, "@,T1,A,100");
        String preview = "/jobs/" + job + "/preview";

        assertThat(page(preview)).doesNotContain("/approve\"").contains("someone else must approve it");
        assertThat(Cli.of(api).run("follow", job).expect(4).err())
                .contains("someone else must approve it")
                .doesNotContain("approve " + job);
        assertThat(new Visitor(api.url()).signIn(Account.create(api, "VIEWER")).read(preview))
                .doesNotContain("/approve\"", "/abandon\"")
                .contains("Your role does not allow");
        assertThat(new Visitor(api.url())
                        .signIn(Account.create(api, "OPERATOR"))
                        .read(preview))
                .contains("/approve\"")
                .doesNotContain("Not available");
        api.post("/api/jobs/" + job + "/abandon").expect(200);
    }

    @Test
    void undoIsOfferedOnlyWhileNoLaterJobHasChangedItsSplits() throws IOException {
        publish("@,T1,A,100", "@,T2,A,100", "@,T3,A,100", "@,T4,A,100");
        // It changes T1, removes T2 and adds T5. Then comes a job that touches none of them.
        String job = "/jobs/" + publish("@,T1,B,100", "@,T3,A,100", "@,T4,A,100", "@,T5,B,100");
        publish("@,T1,B,100", "@,T3,C,100", "@,T4,A,100", "@,T5,B,100");
        assertThat(page(job)).contains("/undo\"").doesNotContain("Not available");

        for (String row : List.of("@,T1,C,100", "@,T2,C,100", "@,T5,C,100")) {
            long later =
                    api.publish(month, rates(row), "scope=tracks").path("id").asLong();
            String reason = api.post("/api" + job + "/undo")
                    .expect(409)
                    .json()
                    .path("detail")
                    .asString();

            assertThat(reason).startsWith("Job " + later + " has since changed");
            assertThat(page(job)).doesNotContain("/undo\"").contains("Not available: Undo. " + reason);
            assertThat(api.get("/api" + job).json().path("actions")).isEmpty();
            assertThat(texts(api.get("/api" + job).json().path("withheld"), "/message"))
                    .containsExactly(reason);

            api.awaitCompleted(
                    api.post("/api/jobs/" + later + "/undo", "force=true").jobId());
            assertThat(page(job)).contains("/undo\"");
        }
    }

    @Test
    void aLargeMonthsPageFindsARewriteAtOnceAndAFarOffChangeOnceTheFormHas() throws IOException {
        String[] rows = IntStream.range(10_000, 31_000)
                .mapToObj(n -> "@,T" + n + ",A,100")
                .toArray(String[]::new);
        String job = "/jobs/" + publish(rows);
        api.publish(month, rates("@,T30999,B,100"), "scope=tracks");

        assertThat(page(job)).contains("/undo\"");
        assertThat(clerk.call("GET", job + "/undo").expect(409).text()).contains("has since changed");
        assertThat(page(job)).contains("has since changed").doesNotContain("/undo\"");

        api.publish(month, rates("@,T10000,B,100"), "scope=tracks");

        assertThat(page(job)).contains("has since changed").doesNotContain("/undo\"");
    }

    @Test
    void aCheckThatWasSentNamesItsJobAndCanOnlyBeAppliedAgain() throws IOException {
        publish("@,T1,A,100");
        long check = api.upload(month, rates("@,T1,B,100"), "check=true").jobId();
        api.awaitStatus(check, JobStatus.CHECKED);
        String address = "/jobs/" + check;
        assertThat(page(address)).contains(">Send it<").doesNotContain("Not available", "Apply it again");
        assertThat(new Visitor(api.url()).signIn(Account.create(api, "VIEWER")).read(address))
                .contains("Not available: Send it. Your role")
                .doesNotContain("/send\"");

        long sent = send(address);
        publish("@,T1,C,100");

        clerk.call("POST", address + "/send").expect(409);
        assertThat(page(address))
                .contains("Not available: Send it. Job " + sent + " has applied", "href=\"/jobs/" + sent + "\"")
                .doesNotContain(">Send it<");
        assertThat(send(address, clerk.hidden(address + "/send", "rerun", address)))
                .isGreaterThan(sent);
        assertThat(page(monthPage + "/rates.csv")).contains(",B,");
    }

    private long send(String check, String... fields) {
        String address = clerk.call("POST", check + "/send", fields).expect(303).header("Location");
        long job = Long.parseLong(address.substring("/jobs/".length()));
        api.awaitCompleted(job);
        return job;
    }

    @Test
    void whatWouldBringBackAnothersSpellingIsNotOffered() throws IOException {
        String typo = partner + "X";
        publish("@,T1,A,100");
        publish("@,T1,B,100", "@X,T9,B,100");
        long delete = api.delete("/api" + monthPage + "/rates", "partner=" + typo, "force=true")
                .jobId();
        api.awaitCompleted(delete);
        String job = "/jobs/" + delete;
        String restore = monthPage + "/restore";
        assertThat(page(monthPage)).contains("restore?revision=2\"").doesNotContain("Not available");
        assertThat(page(job)).contains("/undo\"");

        api.delete("/api/partners", "code=" + typo, "into=" + partner).expect(204);

        String reason = api.post("/api" + restore, "revision=2")
                .expect(409)
                .json()
                .path("detail")
                .asString();
        assertThat(reason).contains(typo + ", which is now a spelling of " + partner);
        assertThat(api.post("/api" + job + "/undo").expect(409).text()).contains(reason);
        assertThat(page(job)).contains("Not available: Undo. " + reason).doesNotContain("/undo\"");
        assertThat(page(monthPage))
                .containsOnlyOnce("Not available: Restore. " + reason)
                .contains("restore?revision=1\"")
                .doesNotContain("restore?revision=2\"");
        assertThat(clerk.call("GET", restore, "revision=2").expect(409).text())
                .contains(reason, "Take back only one")
                .doesNotContain("action=\"" + restore);
        assertThat(page(link(page(monthPage), "Restore one partner"))).contains("<option value=\"" + partner + "\"");
        api.awaitCompleted(
                api.post("/api" + restore, "revision=2", "partner=" + partner).jobId());
        assertThat(new Visitor(api.url()).signIn(Account.create(api, "VIEWER")).read(monthPage))
                .contains("Not available: Restore. Your role")
                .doesNotContain("/restore?");
    }

    @Test
    void onlyWhoMayCloseIsOfferedIt() throws IOException {
        long job = publish("@,T1,A,100");
        assertThat(page(monthPage)).contains("/close\"").doesNotContain("Not available");

        api.patch("/api/settings", "separateApprover=true").expect(200);

        assertThat(page(monthPage))
                .doesNotContain("/close\"")
                .contains("Not available: Close month.", "with job " + job + ", so someone else must close it");
        assertThat(new Visitor(api.url())
                        .signIn(Account.create(api, "OPERATOR"))
                        .read(monthPage))
                .contains("/close\"")
                .doesNotContain("Not available");
    }

    @Test
    void anOpenMonthHasNoFormToReopenItAndTheBuiltInAdminNoneToDemoteIt() {
        assertThat(clerk.call("GET", monthPage + "/reopen").expect(409).text())
                .contains(month + " is not closed")
                .doesNotContain("action=\"" + monthPage);
        assertThat(page("/users/edit", "name=admin"))
                .contains("always an active admin")
                .doesNotContain("<select", "type=\"checkbox\"");
    }

    @Test
    void aPartnersUserCanOnlyWithdrawAndIsNotToldThatItWasDeclined() throws IOException {
        publish("@,T1,A,100");
        Account user = new Account(partner.toLowerCase(Locale.ROOT) + "-user");
        api.send(Api.request("POST", "/api/users")
                        .json(Map.of(
                                "name",
                                user.name(),
                                "role",
                                "PARTNER",
                                "partner",
                                partner,
                                "password",
                                Account.PASSWORD)))
                .expect(201);
        Api own = user.api(api);
        long job = awaitingReview(own, "@,T1,B,100");
        Visitor visitor = new Visitor(api.url()).signIn(user);

        assertThat(texts(own.job(job).path("actions"), "")).containsExactly("abandon");
        assertThat(visitor.read("/jobs/" + job + "/preview"))
                .contains(">Withdraw<", "staff decide")
                .doesNotContain("/approve\"");
        visitor.call("POST", "/jobs/" + job + "/abandon").expect(303);

        assertThat(visitor.read("/jobs/" + job))
                .contains("Withdrawn by " + user.name())
                .doesNotContain("Declined");
        assertThat(visitor.read("/jobs", "status=WITHDRAWN")).contains("/jobs/" + job + "\"");
        for (String other : List.of("DECLINED", "ABANDONED")) {
            assertThat(visitor.read("/jobs", "status=" + other)).doesNotContain("/jobs/" + job + "\"");
        }
    }

    @Test
    void whatWasPurgedIsNotOffered() throws IOException {
        publish("@,T1,A,100");
        long second = publish("@,T1,B,100");
        long rejected = api.upload(
                        month,
                        Files.writeString(
                                folder.resolve("odd.csv"),
                                "partner,right_type,track_id,holder,cut\n" + partner + ",MASTER,T1,A,100\n"))
                .jobId();
        api.awaitStatus(rejected, JobStatus.REJECTED);
        long check = api.upload(month, rates("@,T1,C,100"), "check=true").jobId();
        api.awaitStatus(check, JobStatus.CHECKED);
        Map<String, String[]> buttons = Map.of(
                "/jobs/" + second,
                new String[] {"/undo\"", "See what changed"},
                "/jobs/" + rejected,
                new String[] {"Settle it here", "/resubmit\""},
                "/jobs/" + check,
                new String[] {"/send\"", "/preview\""},
                monthPage,
                new String[] {">Changes<", "/restore?"});
        buttons.forEach((address, offered) ->
                assertThat(page(address)).contains(offered).doesNotContain("was purged"));

        api.patch("/api/settings", "revisionDays=0", "uploadDays=0", "payloadHours=0")
                .expect(200);
        api.awaitCompleted(api.post("/api/purge", "month=" + month)
                .json()
                .at("/items/0/id")
                .asLong());

        buttons.forEach((address, offered) ->
                assertThat(page(address)).doesNotContain(offered).contains("was purged"));
        assertThat(api.job(second).path("actions")).isEmpty();
    }
}
