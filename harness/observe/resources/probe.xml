<case title="A trivial kernel stops under the debugger">
  <stop at="stored">
    <value of="threadIdx.x" is="0"/>
  </stop>
  <stop at="host" on="host" needs-gpu="no">
    <value of="out" is="nullptr"/>
  </stop>
  <output is="status=cudaSuccess"/>
</case>
