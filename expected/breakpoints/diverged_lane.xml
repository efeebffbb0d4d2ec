<case title="A breakpoint that only a diverged lane reaches is reported as a breakpoint, not as SIGTRAP">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="alone" thread="19">
    <value of="share" is="60"/>
    <lanes active="19"/>
    <backtrace>
      <frame function="split" at="alone"/>
    </backtrace>
  </stop>
  <stop at="others" thread="3">
    <value of="share">
      <on thread="3" is="44"/>
      <on thread="20" is="61"/>
    </value>
    <lanes active="0-18,20-31"/>
  </stop>
  <breakpoint at="alone" hits="1" thread="19"/>
  <breakpoint at="others" hits="1"/>
  <output is="status=0"/>
  <output is="result=300"/>
</case>
