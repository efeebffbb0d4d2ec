<case title="Watching a location through a host global pointer stops at the write, and does not crash the debugger">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="armed" on="host" needs-gpu="no">
    <pointee of="counter" is="29"/>
    <type of="counter" is="int *"/>
    <value of="tallies" is="{17, 29}"/>
    <steps>
      <watch of="*counter" to="written">
        <pointee of="counter" is="41"/>
        <value of="tallies" is="{58, 41}"/>
        <backtrace>
          <frame function="main" at="written"/>
        </backtrace>
      </watch>
    </steps>
  </stop>
  <output is="tallies=58,41" needs-gpu="no"/>
  <output is="status=0"/>
</case>
