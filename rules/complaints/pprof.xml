<?xml version="1.0" encoding="UTF-8"?>
<!-- What Go writes that only pprof reads. -->
<rules version="1" for="other">
  <complaint id="go-text-heap">
    <says>^heap profile: * @ heap/</says>
    <why>This is Go's heap profile in its text form, which profadvise does not read.</why>
    <try>Let pprof make a report of it, with the program that wrote it:</try>
    <run>go tool pprof -tree PROGRAM FILE | profadvise</run>
  </complaint>
</rules>
