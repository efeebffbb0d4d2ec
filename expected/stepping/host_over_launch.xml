<case title="On the host, step and finish work around a launch, and next passes over it">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="sized" on="host" needs-gpu="no">
    <steps>
      <step to="rounding">
        <value of="count" is="41"/>
        <backtrace>
          <frame function="round_up" at="rounding"/>
          <frame function="main" at="sized"/>
        </backtrace>
      </step>
      <next to="rounded">
        <value of="warps" is="2"/>
      </next>
      <finish to="sized declared" returns="64"/>
    </steps>
  </stop>
  <stop at="cleared" on="host" needs-gpu="no">
    <steps>
      <next to="launched"/>
      <next to="after">
        <value of="threads" is="64"/>
      </next>
      <next to="printed">
        <value of="spare" is="23"/>
      </next>
    </steps>
  </stop>
  <output is="spare=23" needs-gpu="no"/>
  <output is="status=0"/>
</case>
