package io.sharerate.system.fault;

import static org.awaitility.Awaitility.await;

import io.sharerate.model.message.ChunkMessage;
import io.sharerate.system.harness.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import tools.jackson.databind.json.JsonMapper;

/** The stack's Kafka, for a test that repeats, forges or loses messages. */
final class KafkaClient implements AutoCloseable {
    static final String JOBS = "sharerate.jobs";
    static final String DELETE = "sharerate.delete";
    static final String REGISTER = "sharerate.register";
    static final String ACKNOWLEDGMENTS = "sharerate.acknowledgments";
    static final String PUBLISHED = "sharerate.published";
    static final List<String> CONSUMED = List.of(JOBS, DELETE, REGISTER, ACKNOWLEDGMENTS);

    private final Admin admin;
    private final KafkaProducer<String, String> producer;
    private final KafkaConsumer<String, String> consumer;

    KafkaClient(Stack stack) {
        Map<String, Object> server = Map.of("bootstrap.servers", stack.kafka());
        admin = Admin.create(server);
        producer = new KafkaProducer<>(server, new StringSerializer(), new StringSerializer());
        consumer = new KafkaConsumer<>(server, new StringDeserializer(), new StringDeserializer());
    }

    static String json(Object message) {
        return JsonMapper.shared().writeValueAsString(message);
    }

    /** Returns the number of partitions. */
    int sendToEveryPartition(String topic, String body) {
        List<TopicPartition> partitions = partitions(List.of(topic));
        send(partitions.stream()
                .map(partition -> new ProducerRecord<String, String>(topic, partition.partition(), null, body))
                .toList());
        return partitions.size();
    }

    /** Sends every command, acknowledgment and event of these jobs once more, shuffled, and returns them. */
    List<ConsumerRecord<String, String>> repeat(Collection<Long> jobs, Random random) {
        List<ConsumerRecord<String, String>> records = new ArrayList<>(read(CONSUMED));
        records.removeIf(record -> jobs.stream().noneMatch(job -> isOf(record, job)));
        Collections.shuffle(records, random);
        send(records.stream()
                .map(record -> new ProducerRecord<>(record.topic(), "copy " + random.nextInt(), record.value()))
                .toList());
        return records;
    }

    /** The bodies of a job's messages in a topic. */
    List<String> messages(String topic, long job) {
        return read(List.of(topic)).stream()
                .filter(record -> isOf(record, job))
                .map(ConsumerRecord::value)
                .toList();
    }

    /** Waits until the services have dealt with all that is in their topics now. */
    void awaitConsumed() {
        for (TopicPartition partition : partitions(CONSUMED)) {
            await("the end of " + partition)
                    .atMost(Recovery.BOUND)
                    .pollInSameThread()
                    .until(() -> {
                        long end = consumer.endOffsets(List.of(partition)).get(partition);
                        return end == 0 || committed(partition) == end;
                    });
        }
    }

    /** The number of consumers in a topic's group, dead ones included until their session expires. */
    int members(String topic) {
        return group(topic).members().size();
    }

    /** Waits until so many consumers have divided the topic among them. */
    void awaitMembers(String topic, int count) {
        await(count + " consumers of " + topic)
                .until(
                        () -> group(topic),
                        group -> group.groupState() == GroupState.STABLE
                                && group.members().size() == count
                                && group.members().stream()
                                        .noneMatch(member -> member.assignment()
                                                .topicPartitions()
                                                .isEmpty()));
    }

    void delete(Collection<String> topics) {
        get(admin.deleteTopics(topics).all());
    }

    void deleteAllTopics() {
        delete(topics());
    }

    Set<String> topics() {
        return get(admin.listTopics().names());
    }

    /** While a topic is blocked, Kafka refuses every message for good. */
    void block(String topic, boolean blocked) {
        var change = new AlterConfigOp(
                new ConfigEntry("max.message.bytes", "1"),
                blocked ? AlterConfigOp.OpType.SET : AlterConfigOp.OpType.DELETE);
        get(admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.TOPIC, topic), List.of(change)))
                .all());
        await("the topic's new setting").until(() -> refuses(topic) == blocked);
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        producer.close(Duration.ZERO);
        consumer.close();
    }

    private boolean refuses(String topic) throws InterruptedException {
        try {
            producer.send(new ProducerRecord<>(topic, "probe", json(ChunkMessage.of(0, 0))))
                    .get();
            return false;
        } catch (ExecutionException e) {
            return e.getCause() instanceof RecordTooLargeException;
        }
    }

    private static boolean isOf(ConsumerRecord<String, String> record, long job) {
        return String.valueOf(record.value()).matches(".*\"job\":" + job + "\\D.*");
    }

    private void send(List<ProducerRecord<String, String>> records) {
        records.stream().map(producer::send).toList().forEach(KafkaClient::get);
    }

    private List<ConsumerRecord<String, String>> read(List<String> topics) {
        List<TopicPartition> partitions = partitions(topics);
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        consumer.assign(partitions);
        consumer.seekToBeginning(partitions);
        await("the end of " + topics).pollInSameThread().until(() -> {
            consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            return partitions.stream().allMatch(partition -> consumer.position(partition) >= ends.get(partition));
        });
        return records;
    }

    private List<TopicPartition> partitions(List<String> topics) {
        return topics.stream()
                .flatMap(topic -> producer.partitionsFor(topic).stream())
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
    }

    private long committed(TopicPartition partition) {
        OffsetAndMetadata offset = get(admin.listConsumerGroupOffsets(groupOf(partition.topic()))
                        .partitionsToOffsetAndMetadata())
                .get(partition);
        return offset == null ? 0 : offset.offset();
    }

    private ConsumerGroupDescription group(String topic) {
        return get(admin.describeConsumerGroups(List.of(groupOf(topic))).all()).get(groupOf(topic));
    }

    private static String groupOf(String topic) {
        return topic + "-consumers";
    }

    private static <T> T get(Future<T> answer) {
        try {
            return answer.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
