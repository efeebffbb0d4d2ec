<case title="Next over printf, malloc and free on the device does not hang">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="printed">
    <steps>
      <next to="allocated">
        <value of="amount" is="47"/>
      </next>
      <next to="written"/>
      <next to="read">
        <pointee of="cell" is="94"/>
      </next>
      <next to="freed"/>
      <next to="stored">
        <value of="amount" is="141"/>
        <backtrace>
          <frame function="report" at="stored"/>
        </backtrace>
      </next>
    </steps>
  </stop>
  <output is="amount=47"/>
  <output is="status=0"/>
  <output is="result=141"/>
</case>
