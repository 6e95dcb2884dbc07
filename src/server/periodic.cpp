#include "server/periodic.hpp"

#include <condition_variable>

#include <pthread.h>

#include "server/log.hpp"

namespace coil::server {

Periodic::Periodic(const char* thread_name, Clock::duration pause, std::function<void()> chore)
    : thread_([=, chore = std::move(chore)](const std::stop_token& stop) {
        pthread_setname_np(pthread_self(), thread_name);
        RareWarning failure;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        do {
          try {
            chore();
          } catch (const std::exception& error) {
            failure.log(error.what());
          }
        } while (!alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }));
      }) {}

}  // namespace coil::server
