/** The JSON API's controllers, and its bearer tokens. */
package io.sharerate.coordinator.web.api;
