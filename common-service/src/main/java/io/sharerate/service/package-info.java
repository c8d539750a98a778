/** How all three services use MySQL and Kafka. */
package io.sharerate.service;
