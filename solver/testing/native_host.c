// Runs the solver natively. Each request and each reply is its length, then its words.
#define _POSIX_C_SOURCE 199309L
#include <stdint.h>
#include <stdio.h>
#include <time.h>

uint32_t *mailbox(void);
int answer(void);

double host_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void) {
  for (uint32_t length; fread(&length, sizeof length, 1, stdin);) {
    if (fread(mailbox(), sizeof(uint32_t), length, stdin) != length) return 1;
    length = (uint32_t)answer();
    fwrite(&length, sizeof length, 1, stdout);
    fwrite(mailbox(), sizeof(uint32_t), length, stdout);
    fflush(stdout);
  }
  return 0;
}
