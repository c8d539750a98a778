/** The answers of the HTTP API that the command line acts on. Their members are the contract that docs/api.md gives. */
package io.sharerate.model.api;
